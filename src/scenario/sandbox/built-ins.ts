/** The little of Node that a test file can use. These texts run inside QuickJS. */
import { NODE_ASSERT } from './node-assert.ts';
import { NODE_TEST } from './node-test.ts';

/** Timers fire in order without waiting, and chance is seeded, so that a run is quick and always the same. */
export const PRELUDE = `{
  const timers = new Map();
  let [now, lastId, seed] = [0, 0, 1];
  const schedule = (repeats) => (run, delay, ...rest) => {
    const wait = Math.max(1, Number(delay) || 0);
    timers.set(++lastId, { at: now + wait, every: repeats && wait, run: () => run(...rest) });
    return lastId;
  };
  const cancel = (id) => void timers.delete(id);
  const quiet = () => {};
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  Object.assign(globalThis, {
    console: { log: quiet, info: quiet, warn: quiet, error: quiet, debug: quiet, table: quiet },
    setTimeout: schedule(false),
    setInterval: schedule(true),
    setImmediate: (run, ...rest) => setTimeout(run, 0, ...rest),
    clearTimeout: cancel,
    clearInterval: cancel,
    queueMicrotask: (run) => void Promise.resolve().then(run),
    fireNextTimer() {
      const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      if (!timer) return false;
      now = timer.at;
      if (timer.every) timer.at += timer.every;
      else timers.delete(id);
      try {
        timer.run();
      } catch (error) {
        globalThis.onUncaught(error);
      }
      return true;
    },
  });
}`;

const NODE_FS = `
export const existsSync = (path) => hostRead(String(path)) !== undefined;
export function readFileSync(path) {
  const text = hostRead(String(path));
  if (text !== undefined) return text;
  throw Object.assign(new Error("ENOENT: no such file or directory, open '" + path + "'"), { code: 'ENOENT' });
}
export default { existsSync, readFileSync };`;

const ASSERTIONS =
  'ok, fail, equal, notEqual, strictEqual, notStrictEqual, deepEqual, notDeepEqual, deepStrictEqual, ' +
  'notDeepStrictEqual, match, doesNotMatch, throws, doesNotThrow, rejects, doesNotReject, ifError, strict, AssertionError';

export const BUILT_INS: ReadonlyMap<string, string> = new Map([
  ['node:test', NODE_TEST],
  ['node:assert', `${NODE_ASSERT}\nexport default loose; export const { ${ASSERTIONS} } = loose;`],
  [
    'node:assert/strict',
    `import loose from 'node:assert'; export default loose.strict; export const { ${ASSERTIONS} } = loose.strict;`,
  ],
  ['node:fs', NODE_FS],
]);
