import { UUID } from '#session/patterns.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import { addAuxiliary } from '../common/auxiliary.ts';
import { firstText } from '../common/content.ts';
import type { Assembly } from '../common/families.ts';
import { startsAgents } from '../common/spawns.ts';
import type { Entry } from './entries.ts';
import type { DshLog } from './log.ts';
import { Surface } from './surface.ts';

type Of<Type extends Entry['type']> = Entry & { type: Type };

/** Feeds a log to a thread. Its first `inherited` entries are history that another session counts. */
export function feed(log: DshLog, inherited: number, thread: ThreadBuilder, { builder, spawns }: Assembly): void {
  const surface = new Surface(thread);
  /** A compaction has been marked, and the message that rewrites the history is still to come. */
  let isCompacting = false;

  function addEntry(entry: Entry): void {
    const { timeMs } = entry;
    switch (entry.type) {
      case 'turn-start':
        return thread.startTurn(timeMs);
      case 'turn-end':
        return thread.endTurn(entry.end, timeMs);
      case 'head':
        if (entry.system) thread.setHead('system', entry.system, { timeMs });
        return thread.setHead('tools', entry.tools, { timeMs });
      case 'reply':
        return addReply(entry);
      case 'attempt':
        return thread.failedAttempt({ messagesSent: surface.messagesSent, ...entry.exchange });
      case 'auxiliary':
        return thread.inheriting ? undefined : addAuxiliary(builder, entry);
      case 'compaction':
        isCompacting = true;
        return thread.mark('compaction');
      case 'call':
        return thread.updateCall(entry.id, { startMs: timeMs });
      case 'approval':
        return thread.updateCall(entry.id, { approval: entry.approval });
      case 'result':
        return addResult(entry);
      case 'nested-call':
        thread.nestedCall(entry.parentId, entry.part, timeMs);
        return spawns.expect(thread, entry.part);
      case 'child':
        return thread.inheriting ? undefined : spawns.listed(entry.id, entry.label);
      case 'nested-result':
        if (thread.waitingCall(entry.id) !== undefined) thread.result(entry.id, entry.parts, entry.outcome, { timeMs });
        return;
      default:
        return addMessage(entry);
    }
  }

  function addMessage({ type, parts, place, timeMs }: Of<'system' | 'user' | 'injected' | 'summary'>): void {
    if (type === 'system' && surface.setSystem(parts, place, timeMs)) return;
    if (type === 'summary' && !isCompacting) thread.mark('compaction');
    if (type === 'summary') isCompacting = false;
    const kind = type === 'system' ? 'injected' : type;
    if (place.replaces) {
      surface.replace(place.seq, place.replaces, parts.length ? thread.record(kind, parts, { timeMs }) : undefined);
    } else if (!parts.length) surface.appended(place.seq, undefined);
    else if (kind === 'user') surface.appended(place.seq, thread.user(parts, { timeMs }));
    else surface.appended(place.seq, thread.append(kind, parts, { timeMs }));
  }

  function addReply({ parts, place, exchange }: Of<'reply'>): void {
    const reply = thread.reply(parts, { messagesSent: surface.messagesSent, ...exchange });
    // dsh leaves an empty message out. A reply whose row is lost has no number, and was not empty.
    const isSent = parts.length > 0 || place.seq < 0;
    if (!isSent) thread.history.truncate(thread.history.length - 1);
    surface.appended(place.seq, isSent ? reply : undefined);
    for (const part of parts) if (part.type === 'call') spawns.expect(thread, part);
  }

  function addResult({ id, parts, outcome, place: { seq, replaces }, timeMs }: Of<'result'>): void {
    if (replaces) {
      const full = surface.messageAt(replaces[0]);
      if (full === undefined) return;
      thread.mark('prune');
      return surface.replace(seq, replaces, thread.shortened(full, parts, { timeMs }));
    }
    const callId = thread.waitingCall(id);
    const call = callId === undefined ? undefined : thread.call(callId);
    if (call && startsAgents(call.name)) readSpawnResult(id, call.name, firstText(parts));
    const message = thread.result(id, parts, outcome, { timeMs });
    surface.appended(seq, call?.parent === undefined ? message : undefined);
  }

  /** A background call's result names the child, and a workflow's says how many it had. */
  function readSpawnResult(id: string, tool: string, text: string): void {
    const childId = tool === 'workflow' ? undefined : UUID.exec(text)?.[0];
    if (childId) spawns.alias(thread, id, childId);
    if (/^workflow .*\(0 agents\)/.test(text)) spawns.settle(thread, id, false);
  }

  log.entries.forEach((entry, index) => {
    thread.inheriting = index < inherited;
    addEntry(entry);
  });
  thread.pending = log.steps.isWaiting;
}
