import type { LogHost } from '../machines/viewer.ts';
import type { LogReplies, LogRequest, Reply } from './log-service.ts';
import type { Ask, QueryName } from './queries.ts';
import { assemble, type Slice } from './session-slices.ts';

type LogWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror' | 'onmessageerror'>;

/** Posting a file blocks the page while the browser looks up its size, for about a third of a millisecond. */
const FILES_PER_MESSAGE = 40;

/** Requests to one Worker. After `close` nothing settles, since whoever asked has gone too. */
function connect(worker: LogWorker) {
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    // Keeps the error, which could quote the log, off the console.
    event.preventDefault();
    for (const [id, receive] of waiting) receive({ id, kind: 'failure' });
  };

  function send<Request extends LogRequest>(
    request: Request,
    onUpdate?: (update: LogReplies[Request['type']]['update']) => void,
  ): Promise<LogReplies[Request['type']]['result']> {
    type Replies = LogReplies[Request['type']];
    const id = nextId++;
    return new Promise((resolve, reject) => {
      waiting.set(id, ({ kind, value }) => {
        if (kind === 'update') return onUpdate?.(value as Replies['update']);
        waiting.delete(id);
        if (kind === 'result') resolve(value as Replies['result']);
        else reject(new Error(`The log Worker could not handle "${request.type}".`));
      });
      worker.postMessage({ id, request });
    });
  }

  function close(): void {
    waiting.clear();
    worker.terminate();
  }

  return { send, close };
}

/** Each drop gets a Worker of its own: ending it cancels at once, and frees every byte of the log. */
export function workerHost(startWorker: () => LogWorker): LogHost<Ask> {
  let connection: ReturnType<typeof connect> | undefined;
  return {
    async read(files, onProgress) {
      const { send } = (connection = connect(startWorker()));
      for (let start = 0; start < files.length; start += FILES_PER_MESSAGE) {
        await send({ type: 'add', files: files.slice(start, start + FILES_PER_MESSAGE) });
      }
      return { ...(await send({ type: 'read' }, onProgress)), titles: () => send({ type: 'titles' }) };
    },
    async open(index) {
      if (!connection) throw new Error('No log has been read.');
      const { send } = connection;
      const slices: Slice[] = [];
      const outline = await send({ type: 'open', index }, (slice) => slices.push(slice));
      const ask = (name: QueryName, ...args: unknown[]) => send({ type: 'ask', index, name, args });
      return { session: assemble(outline, slices), ask: ask as Ask };
    },
    release() {
      connection?.close();
      connection = undefined;
    },
  };
}
