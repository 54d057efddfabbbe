/** `node:test`, as source for the sandbox. Suites are not counted as tests and subtests are, as in Node. */
export const NODE_TEST = `
const newSuite = (parent, skip) => ({ parent, skip, children: [], before: [], after: [], beforeEach: [], afterEach: [] });
const root = newSuite();
let current = root;
let interrupt;

const describeError = (error) => (error instanceof Error ? error.name + ': ' + error.message : String(error));
const report = (event, name, error) => hostEvent(event, name, describeError(error), String(error?.stack));
const failFile = (error) => report('fail', '', error);
globalThis.onUncaught = (error) => (interrupt ?? failFile)(error);

function declaration(given, extra) {
  const body = given.find((item) => typeof item === 'function');
  const options = { ...given.find((item) => item && typeof item === 'object'), ...extra };
  const name = given.find((item) => typeof item === 'string') || body?.name || '<anonymous>';
  return { name, body, skip: options.skip || options.todo, stack: new Error().stack };
}

/** A function that takes a second parameter ends by calling it. */
function call(body, context) {
  const outer = interrupt;
  return new Promise((resolve, reject) => {
    interrupt = reject;
    if (body?.length > 1) body(context, (error) => (error ? reject(error) : resolve()));
    else Promise.resolve(body?.(context)).then(resolve, reject);
  }).finally(() => (interrupt = outer));
}

const hooks = (suite, kind) => (suite ? [...hooks(suite.parent, kind), ...suite[kind]] : []);

async function runTest({ name, body, skip, stack }, suite, errors = []) {
  if (skip) return hostEvent('skip', name), true;
  hostEvent('start', name, '', stack);
  const attempt = (step) => call(step, context).catch((error) => errors.push(error));
  const cleanUps = [];
  let subtests = Promise.resolve();
  let [isSkipped, failedSubtests] = [false, 0];
  const context = {
    name,
    skip: () => void (isSkipped = true),
    todo: () => void (isSkipped = true),
    diagnostic() {},
    after: (step) => void cleanUps.push(step),
    test: (...given) =>
      (subtests = subtests.then(async () => void ((await runTest(declaration(given), suite)) || failedSubtests++))),
  };
  for (const step of [...hooks(suite, 'beforeEach'), body]) if (!errors.length) await attempt(step);
  await subtests;
  for (const step of [...cleanUps, ...hooks(suite, 'afterEach').reverse()]) await attempt(step);
  if (failedSubtests) errors.push(failedSubtests + ' subtest(s) failed');
  if (errors.length && !isSkipped) return report('fail', name, errors[0]), false;
  return hostEvent(isSkipped ? 'skip' : 'pass', name), true;
}

async function runSuite(suite, inherited) {
  const errors = [...inherited];
  for (const step of suite.before) await call(step, {}).catch((error) => errors.push(error));
  for (const child of suite.children) {
    await (child.children ? runSuite(child, errors) : runTest(child, suite, [...errors]));
  }
  for (const step of suite.after) await call(step, {}).catch(failFile);
}

const withVariants = (declare) =>
  Object.assign((...given) => declare(declaration(given)), {
    skip: (...given) => declare(declaration(given, { skip: true })),
    todo: (...given) => declare(declaration(given, { todo: true })),
    only: (...given) => declare(declaration(given)),
  });

export const test = withVariants(async (declared) => void current.children.push(declared));
export const describe = withVariants(({ body, skip }) => {
  if (skip) return;
  const suite = newSuite(current);
  current.children.push(suite);
  current = suite;
  try {
    body?.({});
  } catch (error) {
    report('unloaded', '', error);
    suite.before.unshift(() => Promise.reject(error));
    if (!suite.children.length) failFile(error);
  }
  current = suite.parent;
});
const [before, after, beforeEach, afterEach] = ['before', 'after', 'beforeEach', 'afterEach'].map(
  (kind) => (step) => void current[kind].push(step),
);
export { test as it, describe as suite, before, after, beforeEach, afterEach };
export default Object.assign(test, { test, it: test, describe, suite: describe, before, after, beforeEach, afterEach });

export async function runFile(path) {
  await import(path).then(
    () => runSuite(root, []),
    (error) => (report('unloaded', '', error), failFile(error)),
  );
  if (globalThis.hasAsserted) hostEvent('asserted');
  hostEvent('done');
}`;
