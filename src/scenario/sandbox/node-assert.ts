/** `node:assert`, as source for the sandbox. It defines `loose`, whose `strict` is the strict edition. */
export const NODE_ASSERT = String.raw`
class Failure extends Error {
  name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

const isObject = (value) => typeof value === 'object' && value !== null;
const tagOf = (value) => Object.prototype.toString.call(value);

function show(value, depth = 0) {
  if (typeof value === 'string') return "'" + JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"') + "'";
  if (typeof value === 'bigint') return value + 'n';
  if (Object.is(value, -0)) return '-0';
  if (!isObject(value) || value instanceof RegExp || value instanceof Error) return String(value);
  if (value instanceof Date) return String(value.toJSON());
  if (depth > 3) return '…';
  const inner = (item) => show(item, depth + 1);
  if (Array.isArray(value)) return '[' + value.slice(0, 50).map(inner).join(', ') + ']';
  if (value instanceof Map || value instanceof Set) return value.constructor.name + ' ' + inner([...value]);
  return '{ ' + Object.entries(value).map(([key, item]) => key + ': ' + inner(item)).join(', ') + ' }';
}

const looselySame = (a, b) => a == b || (a !== a && b !== b);

function isDeepEqual(a, b, isStrict, path = []) {
  if (!isObject(a) || !isObject(b)) return isStrict ? Object.is(a, b) : !isObject(a) && !isObject(b) && looselySame(a, b);
  if (a === b || path.some(([left, right]) => left === a && right === b)) return true;
  if (tagOf(a) !== tagOf(b) || (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))) return false;
  const same = (left, right) => isDeepEqual(left, right, isStrict, [...path, [a, b]]);
  if (Array.isArray(a) && a.length !== b.length) return false;
  if ([Date, Number, String, Boolean].some((type) => a instanceof type) && !Object.is(a.valueOf(), b.valueOf())) return false;
  if ((a instanceof RegExp || a instanceof Error) && String(a) !== String(b)) return false;
  if (a instanceof Map || a instanceof Set) {
    const unmatched = [...b];
    for (const item of a) {
      const index = unmatched.findIndex((other) => same(item, other));
      if (index < 0) return false;
      unmatched.splice(index, 1);
    }
    if (unmatched.length) return false;
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
}

function check(holds, message, explain) {
  globalThis.hasAsserted = true;
  if (!holds) throw message instanceof Error ? message : new Failure(message ?? explain());
}

const comparison = (compare, wanted, heading, sign) => (actual, expected, message) =>
  check(compare(actual, expected) === wanted, message, () => heading + ':\n\n' + show(actual) + sign + show(expected));

const matching = (wanted) => (text, pattern, message) =>
  check(typeof text === 'string' && pattern.test(text) === wanted, message, () =>
    show(text) + (wanted ? ' does not match ' : ' matches ') + pattern);

function isExpected(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype && error instanceof expected) return true;
    return expected !== Error && !Error.isPrototypeOf(expected) && expected(error) === true;
  }
  if (!isObject(expected)) return true;
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  return keys.every((key) =>
    expected[key] instanceof RegExp && typeof error?.[key] === 'string'
      ? expected[key].test(error[key])
      : isDeepEqual(error?.[key], expected[key], true));
}

/** Each of these takes what was thrown as a list of none or one. */
function mustThrow(thrown, expected, message) {
  check(thrown.length, typeof expected === 'string' ? expected : message, () => 'Missing expected exception.');
  check(isExpected(thrown[0], expected), message, () => 'The error is not the one expected: ' + show(thrown[0]));
}
const mustNotThrow = (thrown) => check(!thrown.length, undefined, () => 'Got unwanted exception: ' + show(thrown[0]));

function thrownBy(run) {
  if (typeof run !== 'function') throw new TypeError('The "fn" argument must be of type function.');
  try {
    run();
    return [];
  } catch (error) {
    return [error];
  }
}
const rejectionOf = async (work) => (typeof work === 'function' ? work() : work).then(() => [], (error) => [error]);

const deepLoosely = (a, b) => isDeepEqual(a, b, false);
const deepStrictly = (a, b) => isDeepEqual(a, b, true);
const truthy = () => (value, message) => check(value, message, () => 'Expected a truthy value, got ' + show(value));
const shared = {
  AssertionError: Failure,
  ok: truthy(),
  fail: (message) => check(false, message, () => 'Failed'),
  ifError: (value) => check(value == null, undefined, () => 'ifError got unwanted exception: ' + show(value)),
  strictEqual: comparison(Object.is, true, 'Expected values to be strictly equal', ' !== '),
  notStrictEqual: comparison(Object.is, false, 'Expected values to differ', ' === '),
  deepStrictEqual: comparison(deepStrictly, true, 'Expected values to be strictly deep-equal', '\nshould equal\n'),
  notDeepStrictEqual: comparison(deepStrictly, false, 'Expected values to differ', '\nshould not equal\n'),
  match: matching(true),
  doesNotMatch: matching(false),
  throws: (run, ...rest) => mustThrow(thrownBy(run), ...rest),
  doesNotThrow: (run) => mustNotThrow(thrownBy(run)),
  rejects: async (work, ...rest) => mustThrow(await rejectionOf(work), ...rest),
  doesNotReject: async (work) => mustNotThrow(await rejectionOf(work)),
};

const loose = Object.assign(truthy(), shared, {
  equal: comparison(looselySame, true, 'Expected values to be loosely equal', ' != '),
  notEqual: comparison(looselySame, false, 'Expected values to differ', ' == '),
  deepEqual: comparison(deepLoosely, true, 'Expected values to be loosely deep-equal', '\nshould equal\n'),
  notDeepEqual: comparison(deepLoosely, false, 'Expected values to differ', '\nshould not equal\n'),
  strict: Object.assign(truthy(), shared, {
    equal: shared.strictEqual,
    notEqual: shared.notStrictEqual,
    deepEqual: shared.deepStrictEqual,
    notDeepEqual: shared.notDeepStrictEqual,
  }),
});
loose.strict.strict = loose.strict;`;
