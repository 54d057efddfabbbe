/** Where one session's money went, as `inspect` prints it. */
import { causesOf, type Cause, type Causes } from '#analysis/cost/causes/causes.ts';
import { nameAt, publicName, type NamedPart } from '#analysis/cost/causes/parts.ts';
import { rounded } from '#analysis/cost/cost.ts';
import type { Pricing } from '#analysis/cost/prices.ts';
import { limitUseOf } from '#analysis/cost/rate-limits.ts';
import * as say from '#i18n/causes/sentences.ts';
import t from '#i18n/causes/words/en.ts';
import { count, percent } from '#i18n/format.ts';
import peakWords from '#i18n/peaks/words/en.ts';
import type { Recording } from '#session/types.ts';
import { firstFew } from './terminal.ts';

const MOST_NAMED = 5;

function remedyLine(causes: Causes, remedy: Cause['remedy']): string {
  const setting = remedy.setting && `[${remedy.setting}]`;
  return [say.actionText(t, remedy), setting, say.savingText(t, causes, remedy)].filter(Boolean).join(' ');
}

function partLines(recording: Recording, causes: Causes, cause: Cause, showsNames: boolean): string[] {
  const misses = (cause.misses ?? []).map(
    (miss) => `${say.amountText(causes, miss.amount)}  ${say.missText(t, peakWords, miss)}`,
  );
  const named = say.listsOf(cause).flatMap(({ list, parts }) => [
    `${t.lists[list]}:`,
    ...parts.slice(0, MOST_NAMED).map((part, index) => {
      const name = showsNames
        ? nameAt(recording, part.source)
        : say.standInFor(t, recording.session, part.source, index);
      return `  ${say.amountText(causes, part.amount)}  ${name}: ${say.sizeText(t, part)}`;
    }),
    ...(parts.length > MOST_NAMED ? [`  And ${count(parts.length - MOST_NAMED)} more.`] : []),
  ]);
  return [...firstFew(misses, 'cache miss', 'cache misses'), ...named];
}

/** Files, and tools that are not an agent's standard ones, are named only with `showsNames`. */
export function causeLines(recording: Recording, pricing: Pricing, showsNames = false): string[] {
  const causes = causesOf(recording, pricing);
  const limits = limitUseOf(recording.session).map((use) => `  ${say.limitText(t, use)}`);
  const amounts = causes.causes.map(({ amount, isEstimate }) => say.amountText(causes, amount, isEstimate));
  const width = Math.max(...amounts.map(({ length }) => length));
  const ranked = causes.causes.flatMap((cause, index) => [
    `  ${amounts[index]?.padStart(width)} ${percent(cause.amount / causes.total).padStart(6)}  ${t.kinds[cause.kind]}`,
    ...[
      say.aboutCause(t, causes, cause),
      ...partLines(recording, causes, cause, showsNames),
      `${t.toDo} ${remedyLine(causes, cause.remedy)}`,
    ].map((line) => `      ${line}`),
  ]);
  const best = causes.restart ? [`  ${t.bestPoint} ${remedyLine(causes, causes.compacting)}`] : [];
  return [
    ...(ranked.length
      ? [
          '',
          t.title,
          ...(causes.unit === 'tokens' ? [`  ${t.byTokens}`] : []),
          ...ranked,
          '',
          ...best,
          `  ${t.howToRead}`,
        ]
      : []),
    ...(limits.length ? ['', t.limits, ...limits, `  ${t.sharedLimits}`] : []),
  ];
}

/** It holds no text or path from the log. Requests and turns are numbered from 1. */
export function causesJson(recording: Recording, pricing: Pricing) {
  const { session } = recording;
  const { unit, total, causes, restart } = causesOf(recording, pricing);
  const named = ({ source, tokens, times, amount }: NamedPart) => ({
    name: publicName(session, source),
    tokens: Math.round(tokens),
    timesSent: Number(times.toFixed(1)),
    amount: rounded(amount),
  });
  return {
    unit,
    total: rounded(total),
    ranked: causes.map(({ kind, amount, isEstimate, remedy: { saving, ...action }, misses, tools, files }) => ({
      kind,
      amount: rounded(amount),
      share: rounded(amount / total),
      isEstimate,
      action: { ...action, saving: saving === undefined ? null : rounded(saving) },
      misses: misses?.map(({ request, cause, tokens, amount }) => ({
        request: request + 1,
        reason: cause,
        tokens,
        amount: rounded(amount),
      })),
      tools: tools?.map(named),
      files: files?.map(named),
    })),
    bestRestart: restart ? { turn: restart.turn, request: restart.request + 1, saving: rounded(restart.saving) } : null,
  };
}
