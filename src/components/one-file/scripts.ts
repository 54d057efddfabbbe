import type { Part } from '#outline/types.ts';
import type { ModelData } from '#runs/widgets/be-the-model.ts';
import { fetchEngine, fetchShell } from '#workers/engine-code.ts';
import type { Scripts } from './engine-code.ts';

/** Every path is played already, so only a student who writes the replies or the harness needs the engine, or its shell. */
export async function scriptsFor(parts: readonly Part[]): Promise<Scripts> {
  const dataOf = (view: string) =>
    parts.filter((part) => part.kind === 'widget').find((part) => part.view === view)?.data;
  const model = dataOf('BeTheModel') as ModelData | undefined;
  if (!model && !dataOf('Workshop')) return {};
  const sent = model?.first.blocks.flatMap((block) => block.parts);
  const hasShell = sent?.some((part) => part.type === 'tool' && part.definition.name === 'bash');
  const [engine, shell] = await Promise.all([fetchEngine(), hasShell ? fetchShell() : undefined]);
  return { engine, shell };
}
