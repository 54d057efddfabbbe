/** A worksheet's `<Exercise>` as parts of an outline. It runs at build time. */
import { toleranceOf, typedQuantity } from '#analysis/typed-number.ts';
import { plainText } from '#outline/text.ts';
import type { Part, QuestionPart, RichText } from '#outline/types.ts';
import { attributeOf, findAll, type MdxNode } from './mdx-tree.ts';

type MakeText = (nodes: MdxNode['children']) => Promise<RichText>;

async function blankIn(exercise: string, node: MdxNode, index: number, rich: MakeText): Promise<QuestionPart> {
  const [question, unit] = [attributeOf(node, 'label'), attributeOf(node, 'unit') || undefined];
  const value = typedQuantity(plainText(await rich(node.children)), unit);
  const within = attributeOf(node, 'within') || '0';
  const amount = typedQuantity(within, unit);
  if (!question || value === undefined || amount === undefined)
    throw new Error(`A <Blank> of ${exercise} needs a label, one number inside it, and a number for any "within".`);
  return {
    kind: 'check',
    id: `${exercise}-${attributeOf(node, 'id') || index + 1}`,
    question,
    options: [],
    number: { value, tolerance: toleranceOf(value, within, amount), unit, feedback: [] },
    within: exercise,
  };
}

/** The exercise, and then a check for each of its blanks. */
export async function exerciseParts(node: MdxNode, number: number, rich: MakeText): Promise<Part[]> {
  const id = `exercise-${attributeOf(node, 'id') || number}`;
  const blanks = findAll(node.children, 'Blank').map((blank, index) => blankIn(id, blank, index, rich));
  return [
    {
      kind: 'exercise',
      id,
      body: await rich(node.children),
      answer: await rich(findAll(node.children, 'Answer').flatMap(({ children }) => children)),
      lines: Number(node.attributes['lines'] ?? 3),
    },
    ...(await Promise.all(blanks)),
  ];
}
