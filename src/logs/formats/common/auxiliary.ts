import type { SessionBuilder } from '#session/builder.ts';
import type { AuxiliaryPurpose, Exchange, Part } from '#session/types.ts';

/** A request that the harness made for itself, with whatever the log holds of its two sides. */
export interface Auxiliary {
  readonly purpose: AuxiliaryPurpose;
  readonly exchange: Exchange;
  readonly sent?: readonly Part[];
  readonly reply?: readonly Part[];
}

export function addAuxiliary(builder: SessionBuilder, { purpose, exchange, sent, reply = [] }: Auxiliary): void {
  const thread = builder.thread({ role: 'auxiliary', purpose });
  if (sent?.length) thread.append('injected', sent, { timeMs: exchange.startMs });
  thread.reply(reply, exchange);
}

/** Adds the passes that came with a reply. One that names no model ran on the reply's. */
export function addExtras(
  builder: SessionBuilder,
  extras: readonly Auxiliary[] = [],
  { model, endMs }: Exchange,
): void {
  for (const { purpose, exchange } of extras) {
    addAuxiliary(builder, { purpose, exchange: { ...exchange, model: exchange.model ?? model, endMs } });
  }
}
