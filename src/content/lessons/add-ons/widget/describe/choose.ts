/** A stand-in for a model's choice of tool: the description that shares the most words with the job. */

/** The tool that the student describes comes last, so it must do better than a draw. */
export const TOOLS = ['calendar', 'mail', 'rooms'] as const;
export type Tool = (typeof TOOLS)[number];
export type Descriptions = Readonly<Record<Tool, string>>;

/** Each job, with the tool that can do it. */
export const JOBS = [
  ['day', 'rooms'],
  ['size', 'rooms'],
  ['notes', 'mail'],
] as const;

/** Short English words say little. Chinese has no spaces, so any two characters side by side count, except with 的. */
const WORD = /(?=((?<![a-z])[a-z]{4,}|(?:(?!的)\p{Script=Han}){2}))/giu;

const wordsIn = (text: string) =>
  [...text.matchAll(WORD)].map(({ index, 1: word = '' }) => ({
    stem: word.toLowerCase().replace(/s$/, ''),
    from: index,
    until: index + word.length,
  }));

/** The chosen tool, if any, and the job cut into pieces, with the words that decided it marked. */
export function choose(job: string, descriptions: Descriptions) {
  const [best] = TOOLS.map((tool) => {
    const stems = wordsIn(descriptions[tool]).map(({ stem }) => stem);
    return { tool, shared: wordsIn(job).filter(({ stem }) => stems.includes(stem)) };
  })
    .filter(({ shared }) => shared.length)
    .sort((a, b) => b.shared.length - a.shared.length);
  const pieces: { text: string; isShared: boolean }[] = [];
  job.split('').forEach((letter, index) => {
    const [isShared, last] = [!!best?.shared.some(({ from, until }) => from <= index && index < until), pieces.at(-1)];
    if (last?.isShared === isShared) last.text += letter;
    else pieces.push({ text: letter, isShared });
  });
  return { tool: best?.tool, pieces };
}

export interface DescribeData {
  readonly descriptions: Descriptions;
  /** What the person says for each job. */
  readonly jobs: Readonly<Record<(typeof JOBS)[number][0], string>>;
}

/** Where each job goes when the room tool is described as `rooms`. */
export const choicesWith = (rooms: string, { descriptions, jobs }: DescribeData) =>
  JOBS.map(([job, wanted]) => ({ job, wanted, ...choose(jobs[job], { ...descriptions, rooms }) }));
