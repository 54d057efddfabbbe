/** Tells a session log from a scenario without the log readers, which the pages that play scenarios do not load. */
import { isRecord, parseJson } from '#session/json.ts';

/** In a scenario, JSON that is part of a text is indented, and so never begins a line. */
const BEGINS_AS_JSON = /^\s*(?:```\w*\s+)?[{[]|[\r\n](?:\{\s*"|\[\s*\{)/;
/** Each format has rows with all of one of these sets of keys. */
const SIGNS = [
  [/"sessionId"\s*:/, /"(?:parentUuid|uuid|leafUuid|operation|projectHash)"\s*:/],
  [/"type"\s*:\s*"summary"/, /"leafUuid"\s*:/],
  [/"type"\s*:\s*"(?:session_meta|turn_context|response_item|event_msg)"/, /"payload"\s*:/],
  [/"type"\s*:\s*"session"/, /"createdAt"\s*:/],
  [/"type"\s*:\s*"\w+\/[\w/-]+"/, /"seq"\s*:\s*\d/, /"data"\s*:/],
  [/"type"\s*:\s*"(?:session\.start|(?:user|assistant)\.message)"/, /"data"\s*:/],
  [/"id"\s*:\s*"ses_/, /"messages"\s*:/],
  [/"role"\s*:\s*"(?:user|assistant|system|developer|tool)"/, /"(?:content|tool_calls|parts)"\s*:/],
  [/"type"\s*:\s*"(?:function|custom_tool)_call(?:_output)?"/, /"call_id"\s*:/],
];

/** The text may be only the start of a log. A scenario can be written as JSON too, and then has `turns`. */
export function isLogText(text: string): boolean {
  if (!BEGINS_AS_JSON.test(text) || !SIGNS.some((keys) => keys.every((key) => key.test(text)))) return false;
  const whole = parseJson(text);
  return !(isRecord(whole) && 'turns' in whole);
}

const ZSTD = '40,181,47,253';
const ZIP = '80,75,3,4';

/** From the start of a file. Nothing but a log is likely to come as zstd, or as a ZIP of JSON lines. */
export function isLogFile(start: ArrayBuffer): boolean {
  const [magic, text] = [new Uint8Array(start.slice(0, 4)).join(), new TextDecoder().decode(start)];
  return magic === ZIP ? text.includes('.jsonl') : magic === ZSTD || isLogText(text);
}
