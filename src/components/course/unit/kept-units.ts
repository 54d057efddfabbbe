/** The units that this browser has opened. A lesson's address names one by its id, and finds the rest here. */
import { UNIT_LIMITS } from '#scenario/limits.ts';
import { withStorage } from '../../ui/storage.ts';
import { IN_UNIT } from './address.ts';

/** The number is the format's version. A later format gets a new key, and must migrate this one. */
const PREFIX = 'agent-loop-lab:unit:1:';
/** Characters in all. Drafts and progress share the browser's allowance, and links from strangers must not use it up. */
const MOST_KEPT = UNIT_LIMITS.source * 1.25;

/** The same text has the same id on every device, however its lines end. */
function idOf(yaml: string): string {
  const text = yaml.replace(/^\ufeff|\r/g, '');
  const hashWith = (factor: number) => {
    let hash = factor;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), factor);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36);
  };
  return hashWith(0x2c1b3c6d) + hashWith(0x297a2d39);
}

interface Kept {
  readonly yaml: string;
  readonly openedMs: number;
}

type Kind = Parameters<typeof withStorage>[1];

const keptUnder = (key: string, kind: Kind): Kept | undefined =>
  withStorage((storage) => {
    const { yaml, openedMs } = JSON.parse(storage.getItem(key) ?? '');
    return typeof yaml === 'string' ? { yaml, openedMs: Number(openedMs) } : undefined;
  }, kind);

export const keptUnit = (id: string): string | undefined =>
  (keptUnder(PREFIX + id, 'localStorage') ?? keptUnder(PREFIX + id, 'sessionStorage'))?.yaml;

/** The text of each, the latest first. */
export const keptUnits = (): string[] =>
  (['localStorage', 'sessionStorage'] as const)
    .flatMap((kind) =>
      (withStorage(Object.keys, kind) ?? []).flatMap((key) => (key.startsWith(PREFIX) && keptUnder(key, kind)) || []),
    )
    .sort((a, b) => b.openedMs - a.openedMs)
    .map(({ yaml }) => yaml);

/** The units that were opened longest ago make room. */
const keepIn = (kind: Kind, key: string, record: string) =>
  withStorage((storage) => {
    let room = MOST_KEPT - record.length;
    if (room < 0) return false;
    const others = Object.keys(storage)
      .filter((other) => other.startsWith(PREFIX) && other !== key)
      .map((other) => ({ other, openedMs: keptUnder(other, kind)?.openedMs ?? 0 }))
      .sort((a, b) => b.openedMs - a.openedMs);
    for (const { other } of others) if ((room -= storage.getItem(other)?.length ?? 0) < 0) storage.removeItem(other);
    storage.setItem(key, record);
    return true;
  }, kind);

/** Gives the unit's id, or undefined if it could not be kept. Where the browser's storage is full, the tab's may do. */
export function keepUnit(yaml: string): string | undefined {
  const id = idOf(yaml);
  const record = JSON.stringify({ yaml, openedMs: Date.now() } satisfies Kept);
  return keepIn('localStorage', PREFIX + id, record) || keepIn('sessionStorage', PREFIX + id, record) ? id : undefined;
}

/** The unit that the address names. `yaml` is undefined where this browser does not have it. */
export function unitInAddress(): { id: string; number: number; yaml: string | undefined } {
  const [id = '', number] = (new URLSearchParams(location.search).get(IN_UNIT) ?? '').split('.');
  return { id, number: Number(number), yaml: keptUnit(id) };
}
