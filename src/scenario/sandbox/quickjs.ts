import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle, QuickJSRuntime, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { TOOL_LIMITS } from '../limits.ts';
import { excerpt } from '../problems.ts';
import type { TestResult } from '../run.ts';
import { resolvePath, type Files } from '../workspace.ts';
import { BUILT_INS, PRELUDE } from './built-ins.ts';
import type { FileReport } from './report.ts';

const PAGES_PER_MEGABYTE = 16;
/** The least that this build of QuickJS starts with. */
const INITIAL_MEGABYTES = 16;
/** Small enough that QuickJS notices endless recursion before the host's own stack runs out. */
const STACK_BYTES = 96 * 1024;
const LONGEST_MESSAGE = 2_000;

const OUT_OF_MEMORY = `Stopped: the test ran out of stack or of its ${TOOL_LIMITS.testMegabytes} MB of memory.`;

interface Engine {
  readonly module: QuickJSWASMModule;
  /** How much the memory has grown, from 0 to 1. It never shrinks. */
  growth(): number;
}

let idleEngine: Promise<Engine> | undefined;

/** QuickJS's own memory limit cannot add up allocations in this build, so the WebAssembly memory is capped instead. */
async function loadEngine(): Promise<Engine> {
  const [least, most] = [INITIAL_MEGABYTES, TOOL_LIMITS.testMegabytes];
  const wasmMemory = new WebAssembly.Memory({
    initial: least * PAGES_PER_MEGABYTE,
    maximum: most * PAGES_PER_MEGABYTE,
  });
  return {
    module: await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory })),
    growth: () => (wasmMemory.buffer.byteLength / 2 ** 20 - least) / (most - least),
  };
}

/** One test file's run. The code inside can report results and read the workspace, and nothing else. */
class FileRun implements FileReport {
  readonly results: TestResult[] = [];
  readonly inputs = new Map<string, string | undefined>();
  skipped = 0;
  /** The limit that ended the run. */
  stopped: string | undefined;
  readonly #files: Files;
  readonly #path: string;
  /** The tests that have begun and not ended, innermost last. */
  readonly #running: string[] = [];
  #isDone = false;

  constructor(files: Files, path: string) {
    this.#files = files;
    this.#path = path;
  }

  execute(runtime: QuickJSRuntime, context: QuickJSContext): void {
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setModuleLoader(
      (name) => BUILT_INS.get(name) ?? this.#module(name),
      (importer, name) =>
        /^\.{0,2}\//.test(name) ? resolvePath(`${importer}/..`, name) : `node:${name.replace(/^node:/, '')}`,
    );
    this.#expose(context, 'hostRead', (path) => this.#read(resolvePath('/', path)));
    this.#expose(context, 'hostEvent', (event, name, message) => void this.#onEvent(event, name, message));
    context.unwrapResult(context.evalCode(PRELUDE, 'prelude', { type: 'global' })).dispose();

    const deadline = performance.now() + TOOL_LIMITS.testMs;
    const mustStop = () => {
      if (performance.now() > deadline) this.stopped ??= `Stopped at the time limit of ${TOOL_LIMITS.testMs} ms.`;
      return this.stopped !== undefined;
    };
    runtime.setInterruptHandler(mustStop);
    const main = `import { runFile } from 'node:test'; runFile(${JSON.stringify(`/${this.#path}`)});`;
    context.evalCode(main, 'main', { type: 'module' }).dispose();
    while (!this.#isDone && !mustStop()) {
      // One job at a time, since an endless chain of promises never trips the interrupt handler for long.
      if (runtime.hasPendingJob()) runtime.executePendingJobs(1).dispose();
      else if (!this.#fireTimer(context)) break;
    }
  }

  /** Whatever was left unfinished has failed. A file with no tests in it counts as one, as it does in Node. */
  close(): void {
    const message = this.stopped ?? 'The test never finished: it waits for a promise that nothing will settle.';
    const unfinished = this.#running.length ? this.#running.toReversed() : [this.#path];
    if (!this.#isDone) this.results.push(...unfinished.map((name) => ({ name, passed: false, message })));
    else if (!this.results.length && !this.skipped) this.results.push({ name: this.#path, passed: true });
  }

  #fireTimer(context: QuickJSContext): boolean {
    const result = context.evalCode('fireNextTimer()', 'timers', { type: 'global' });
    const fired = !result.error && context.dump(result.value) === true;
    result.dispose();
    return fired;
  }

  #onEvent(event: string, given: string, message: string): void {
    if (this.stopped) return;
    const name = excerpt(given) || this.#path;
    if (event === 'start') this.#running.push(name);
    else if (event === 'done') this.#isDone = true;
    else {
      if (this.#running.at(-1) === name) this.#running.pop();
      if (event === 'skip') this.skipped++;
      else if (event === 'pass') this.results.push({ name, passed: true });
      else this.results.push({ name, passed: false, message: message.slice(0, LONGEST_MESSAGE).trimEnd() });
    }
    const limit = TOOL_LIMITS.testsPerFile;
    if (this.results.length + this.#running.length > limit) this.stopped = `Stopped at the limit of ${limit} tests.`;
  }

  #read(absolute: string): string | undefined {
    const path = absolute.slice(1);
    this.inputs.set(path, this.#files.get(path));
    return this.#files.get(path);
  }

  #module(name: string): string | { error: Error } {
    if (!name.startsWith('/')) {
      const known = [...BUILT_INS.keys()].join(', ');
      return { error: new Error(`Cannot import '${name.slice('node:'.length)}': this sandbox has only ${known}`) };
    }
    const text = this.#read(name);
    if (text === undefined) return { error: new Error(`Cannot find module '${name.slice(1)}'`) };
    return name.endsWith('.json') ? `export default JSON.parse(${JSON.stringify(text)});` : text;
  }

  #expose(context: QuickJSContext, name: string, run: (...texts: [string, string, string]) => string | undefined) {
    const textOf = (handle?: QuickJSHandle) => (handle ? context.getString(handle) : '');
    context
      .newFunction(name, (first, second, third) => {
        const text = run(textOf(first), textOf(second), textOf(third));
        return text === undefined ? undefined : context.newString(text);
      })
      .consume((handle) => context.setProp(context.global, name, handle));
  }
}

export async function runTestFile(files: Files, path: string): Promise<FileReport> {
  // The engine is taken while in use and put back only after a modest run: one that hit a limit may be corrupt.
  const taken = idleEngine ?? loadEngine();
  idleEngine = undefined;
  const { module, growth } = await taken;
  const runtime = module.newRuntime();
  const run = new FileRun(files, path);
  try {
    const context = runtime.newContext();
    run.execute(runtime, context);
    if (!run.stopped && growth() === 0 && !run.results.some(({ message }) => message?.includes('InternalError'))) {
      context.dispose();
      runtime.dispose();
      idleEngine = taken;
    }
  } catch {
    run.stopped ??= OUT_OF_MEMORY;
  }
  // With no room left even for an error, QuickJS throws null or drops the job.
  const isFull = growth() > 0.9;
  if (isFull) run.stopped ??= OUT_OF_MEMORY;
  run.close();
  const results = run.results.map((test) =>
    isFull && test.message === 'null' ? { ...test, message: OUT_OF_MEMORY } : test,
  );
  return { results, skipped: run.skipped, inputs: run.inputs };
}
