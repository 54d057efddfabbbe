import { codeToTokens, createCssVariablesTheme } from 'shiki';
import { at } from '#session/lookup.ts';
import { LOOP, type HighlightedLoop } from '../../stage/loop-code.ts';

const theme = createCssVariablesTheme({ name: 'site', variablePrefix: '--code-' });

/** Runs at build time, so that no page ships Shiki. */
export async function highlightLoop(): Promise<HighlightedLoop> {
  const { tokens } = await codeToTokens(LOOP.map(([code]) => code).join('\n'), { lang: 'js', theme });
  return LOOP.map(([, ...phases], line) => ({
    phases,
    tokens: at(tokens, line).map(({ content, color }) => [content, color]),
  }));
}
