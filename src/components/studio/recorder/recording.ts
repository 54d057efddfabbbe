import { Document, visit } from 'yaml';
import { isPlainPath } from '#scenario/engine/workspace.ts';
import type { ScriptedReply } from '#scenario/format/schema.ts';

/** What a teacher fills in before playing the model. */
export interface Task {
  title: string;
  prompt: string;
  files: { name: string; text: string }[];
}

/** Whether the file at `index` has a name that a disk could hold beside the others. */
export function hasGoodName({ files }: Task, index: number): boolean {
  const names = files.map(({ name }) => name.trim());
  const [own = ''] = names.splice(index, 1);
  return isPlainPath(own) && !names.some((other) => `${other}/`.startsWith(`${own}/`));
}

/** The scenario of a task. Until there are replies it has a placeholder, since the format needs one. */
export function yamlOf({ title, prompt, files }: Task, replies: readonly ScriptedReply[] = [{ say: '…' }]): string {
  const document = new Document({
    version: 1,
    title: title.trim(),
    files: Object.fromEntries(files.map(({ name, text }) => [name.trim(), text.replace(/(?<=[^\n])$/, '\n')])),
    turns: [{ user: prompt.trim(), replies }],
  });
  visit(document, {
    // Left bare, text in curly quotes would be taken for a slip of typing.
    Scalar(_, node) {
      if (/^[“‘].*$/.test(String(node.value))) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: 'literal' });
}
