import { isOwnReply, type OwnReply } from '#scenario/engine/own-reply.ts';
import { isRecord } from '#session/json.ts';

/** Stands for a tool's name when the reply is only words. */
export const ANSWER = '';

/** A reply that has not been sent. */
export interface Typing {
  /** The tool whose form is open. */
  readonly tool?: string;
  /** What has been put in each tool's form, by field. */
  readonly forms: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** All that a person has done while playing the model. */
export interface Work {
  readonly replies: readonly OwnReply[];
  /** The positions of the blocks that are taken out of the current request. */
  readonly dropped: readonly number[];
  readonly typing?: Typing;
}

export const NO_WORK: Work = { replies: [], dropped: [] };

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The form as it stood when this reply was sent. */
export function typingOf(reply: OwnReply | undefined): Typing {
  if (!reply) return { forms: {} };
  const tool = reply.call?.name ?? ANSWER;
  const values = Object.entries({ ...reply.call?.arguments, ...(reply.say && { say: reply.say }) });
  return { tool, forms: { [tool]: Object.fromEntries(values.map(([name, value]) => [name, String(value)])) } };
}

export const hasWork = ({ replies, typing }: Omit<Work, 'dropped'>): boolean =>
  replies.length > 0 || Object.values(typing?.forms ?? {}).some((form) => Object.values(form).some(Boolean));

const isForm = (form: unknown) => isRecord(form) && Object.values(form).every((value) => typeof value === 'string');

/** For work that comes from storage. */
export function isWork(value: unknown): value is Omit<Work, 'dropped'> & Record<string, unknown> {
  if (!isRecord(value)) return false;
  const { replies, typing = { forms: {} } } = value;
  const forms = isRecord(typing) && typing['forms'];
  return Array.isArray(replies) && replies.every(isOwnReply) && isRecord(forms) && Object.values(forms).every(isForm);
}
