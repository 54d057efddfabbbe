// A seeded, endless conversation, which each format's writer turns into its own lines.

export function randomOf(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    chance: (share) => next() < share,
    /** Mostly near `typical`, and now and then fifty times that. */
    size: (typical) => Math.ceil(typical * Math.min(50, Math.sqrt(next() / (1 - next())) ** 1.5)) + 1,
    /** Early items are chosen far more often, as words are. */
    common: (items) => items[Math.floor(items.length * next() ** 4)],
    /** It starts with the seed: among thousands of logs some run through the same numbers, and would pass for copies. */
    id: () =>
      [seed, below(2 ** 32), below(2 ** 32), below(2 ** 32)]
        .map((part) => part.toString(16).padStart(8, '0'))
        .join('-'),
  };
}

function makeTexts() {
  const { below, common } = randomOf(1);
  const listOf = (length, make) => Array.from({ length }, make);
  const words = listOf(4000, () => listOf(1 + below(3), () => 'tnsrldcmpb'[below(10)] + 'eaiou'[below(5)]).join(''));
  const characters = listOf(2000, () => String.fromCharCode(0x4e00 + below(0x5000)));
  const word = () => common(words);
  const statements = [
    () => `  const ${word()} = ${word()}.${word()}("${word()}", ${below(500)});\n`,
    () => `  if (!${word()}) return { ${word()}: null };\n`,
    () => `}\n\nexport function ${word()}(${word()}, ${word()}) {\n`,
  ];
  return {
    english: listOf(40_000, () => `${listOf(4 + below(14), word).join(' ')}.`).join(' '),
    chinese: listOf(40_000, () => listOf(5 + below(15), () => common(characters)).join('')).join('。'),
    code: listOf(80_000, () => statements[below(3)]()).join(''),
  };
}

const texts = makeTexts();
const HEAD_TOKENS = 9000;
const COMPACT_AT_TOKENS = 150_000;
const tokensIn = (text) => Math.ceil(Buffer.byteLength(text) / 4);

/** Each step is one model request, with the prompt or the summary that came before it. */
export function* conversation(random) {
  const cut = (text, length) => text.substr(random.below(text.length - length), length);
  const speech = (typical) =>
    random.chance(0.3) ? cut(texts.chinese, random.size(typical / 3)) : cut(texts.english, random.size(typical));
  const call = () => {
    const path = `src/part${random.below(300)}.js`;
    const input = random.chance(0.2) ? { path, content: cut(texts.code, random.size(900)) } : { path };
    const result = random.chance(0.8) ? cut(texts.code, random.size(1600)) : speech(1600);
    return { id: `call_${random.id()}`, name: input.content ? 'write' : 'read', input, result };
  };

  let [cached, fresh, isTurnOver] = [0, HEAD_TOKENS, true];
  for (;;) {
    const summary = cached + fresh > COMPACT_AT_TOKENS ? cut(texts.english, 6000) : undefined;
    if (summary) [cached, fresh] = [HEAD_TOKENS, tokensIn(summary)];
    const prompt = isTurnOver ? speech(140) : undefined;
    fresh += tokensIn(prompt ?? '');
    isTurnOver = random.chance(0.17);
    const calls = Array.from({ length: isTurnOver ? 0 : random.chance(0.8) ? 1 : 3 }, call);
    const [thinking, text] = [speech(250), speech(isTurnOver ? 600 : 70)];
    const output = tokensIn(thinking + text + JSON.stringify(calls.map(({ input }) => input)));
    yield { summary, prompt, thinking, text, calls, usage: { cached, fresh, output } };
    [cached, fresh] = [cached + fresh, calls.reduce((tokens, { result }) => tokens + tokensIn(result), output)];
  }
}
