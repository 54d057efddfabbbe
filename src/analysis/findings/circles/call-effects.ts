/** What a call may do to the work, whichever agent's tool it is, and what its result says of it. */
import type { CallOutcome, CallPart } from '#session/types.ts';
import { namedArguments } from '../../calls/call-arguments.ts';
import { pathIn, rewritesIn, type Rewrite } from '../../calls/file-edits.ts';
import { commandIn, restoredBy, shellEffect, sleeps } from './shell-commands.ts';

/**
 * `note` is the agent's own bookkeeping, and `look` changes nothing either. `wait` asks after a job. `edit` is a
 * file tool's change, `write` is a command that is known to change files, and `unknown` may do anything.
 */
export type Effect = 'note' | 'look' | 'wait' | 'edit' | 'write' | 'unknown';

export interface Action {
  readonly effect: Effect;
  /** It lets time pass, whatever else it does. */
  readonly isWaiting?: boolean;
  readonly rewrites?: readonly Rewrite[];
  /** The paths that it puts back to their last commit. */
  readonly restores?: readonly string[];
}

/** These match a tool's name in the form that `plainName` gives. */
const NOTING_TOOL =
  /(?:^|_)(?:to_?dos?|todo(?:write|read|list)|plan|goal|\w*think(?:ing)?|thoughts?|intent|topic|tracker|memory|scratchpad)(?:_|$)|^task_(?:create|update|list|get)$|^(?:create|update|list|get)_tasks?$|message_to_user/;
const LOOKING_TOOL = /(?:^|_)(?:get|list|read|view|find|search|fetch|web(?:search|fetch)|grep|glob|lsp|skill)(?:_|$)/;
const CHANGING_TOOL = /(?:^|_)(?:replace|write|edit|create|add|set|update|delete|remove|run|apply)(?:_|$)/;
const WAITING_TOOL = /wait|poll|sleep|stdin|output$|^read_(?:bash|powershell|agent)$/;

const NOTES_FILE = /(?:^|[\\/])(?:(?:todos?|(?:task_)?plan)\.(?:md|txt)|\.\w+[\\/]plans[\\/][^\\/]+)$/i;
/** A script that reaches past its tools can do what the log does not show. */
const REACHES_OUT = /\b(?:require|import|fetch)\(|^import |\b(?:fs|Deno|Bun)\./m;

const plainName = (name: string): string =>
  name
    .slice(-100)
    .replace(/^.*(?:__|\.)/, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toLowerCase();

function effectOfTool(tool: string): Effect {
  const name = plainName(tool);
  if (WAITING_TOOL.test(name)) return 'wait';
  if (NOTING_TOOL.test(name)) return 'note';
  return LOOKING_TOOL.test(name) && !CHANGING_TOOL.test(name) ? 'look' : 'unknown';
}

/** A script's own effect. `logged` names the tools whose calls from it are in the log, and are judged on their own. */
function effectOfScript(code: string, logged: readonly string[]): Effect {
  const tools = [...code.matchAll(/\btools\.(\w+)/g)].map(([, name = '']) => name);
  const effects = new Set(tools.filter((name) => !logged.includes(name)).map(effectOfTool));
  if (effects.has('wait')) return 'wait';
  if (!tools.length || effects.has('unknown') || REACHES_OUT.test(code)) return 'unknown';
  return effects.has('look') || logged.length ? 'look' : 'note';
}

export function actionOf(part: CallPart, outcome: CallOutcome, nested: readonly string[]): Action {
  const { kind, name } = part;
  const fields = namedArguments(part);
  const byName = effectOfTool(name);
  if (byName === 'wait' || (kind === 'other' && byName === 'note')) return { effect: byName };
  if (outcome === 'denied') return { effect: 'look' };
  if (kind === 'other') return { effect: byName };
  if (kind === 'code')
    return { effect: effectOfScript(commandIn({ input: fields['code'] ?? fields['input'] }), nested) };
  if (kind !== 'command' && kind !== 'edit') return { effect: NOTES_FILE.test(pathIn(fields) ?? '') ? 'note' : 'look' };

  const command = kind === 'command' ? commandIn(fields) : '';
  // Older versions of Codex apply a patch through the shell.
  const patch = /^\s*(?:cd [^\n&]{1,200}&& )?apply_?patch\b[^*]{0,40}(\*\*\* Begin Patch[^]*)/.exec(command)?.[1];
  if (kind === 'command' && patch === undefined) {
    return { effect: shellEffect(command), isWaiting: sleeps(command), restores: restoredBy(command) };
  }
  if (outcome === 'error') return { effect: 'look' };
  const rewrites = rewritesIn(patch === undefined ? fields : { patch });
  const isNote = rewrites.length > 0 && rewrites.every(({ path }) => NOTES_FILE.test(path));
  return isNote ? { effect: 'note' } : { effect: 'edit', rewrites };
}

const FAILED_EXIT = /\bexit(?:ed with)?[ _](?:code|status)\W{1,4}[1-9]/i;
const FAILING =
  /\b[1-9]\d{0,6} (?:tests? )?(?:fail|error)|\b(?:fail(?:ed|ures?)?|errors?)\W{1,3}[1-9]|(?<!\b0 |\bno )\b(?:failed(?!\W{1,3}0)|fatal\b|error[:[ ](?! \(none\))|err!)|(?:error|exception):(?! \(none\))|^(?:not ok|fail) |失[败敗]|[错錯][误誤]/im;
const PENDING = /\b(?:in[_ ]progress|still running|(?:status|state)\W{1,4}(?:running|queued|pending))\b|\tpending\t/i;

/**
 * A failing test run is no error to most agents, and a pipe hides its exit code, so a command's words count too.
 * Those of a file that was only read do not.
 */
export function verdictOf(effect: Effect, outcome: CallOutcome, text: string): 'failed' | 'pending' | 'fine' {
  const hasErred = outcome === 'error' || outcome === 'denied';
  if (effect === 'look' || effect === 'note') return hasErred ? 'failed' : 'fine';
  if (PENDING.test(text) && !FAILING.test(text)) return 'pending';
  return hasErred || FAILED_EXIT.test(text) || (effect !== 'wait' && FAILING.test(text)) ? 'failed' : 'fine';
}
