/**
 * Runs detectors over a text. A pattern that begins with one of many words is slow to search for, so one pass finds
 * where any detector's cue may begin, and its pattern is tried only there.
 */
import type { Detector, Match } from './detector.ts';

const CUE_LENGTH = 3;
/** The low five bits of a letter are the same in either case. Other characters that share them cost one more try. */
const BITS = 5;
const SLOTS = 2 ** (BITS * CUE_LENGTH);

const rolled = (slot: number, code: number): number => ((slot << BITS) | (code & (2 ** BITS - 1))) & (SLOTS - 1);

export function scannerOf(detectors: readonly Detector[]): (text: string, onMatch: (match: Match) => void) => void {
  /** For each three characters, a bit for every detector that has a cue beginning with them. */
  const table = new Uint32Array(SLOTS);
  detectors.forEach(({ cues = [] }, bit) => {
    for (const cue of cues) {
      const slot = [...cue.slice(0, CUE_LENGTH)].reduce((sofar, letter) => rolled(sofar, letter.charCodeAt(0)), 0);
      table[slot] = (table[slot] ?? 0) | (1 << bit);
    }
  });

  function cuesIn(text: string): { start: number; bits: number }[] {
    const found = [];
    for (let index = 0, slot = 0; index < text.length; index++) {
      slot = rolled(slot, text.charCodeAt(index));
      const bits = table[slot];
      if (bits) found.push({ start: index + 1 - CUE_LENGTH, bits });
    }
    return found;
  }

  return (text, onMatch) => {
    const places = cuesIn(text);
    detectors.forEach(({ cues, pattern, read }, bit) => {
      const report = (found: RegExpExecArray) => {
        const match = read(found);
        if (match) onMatch(match);
      };
      if (!cues) {
        pattern.lastIndex = 0;
        for (let found = pattern.exec(text); found; found = pattern.exec(text)) report(found);
        return;
      }
      let reached = 0;
      for (const { start, bits } of places) {
        if (!(bits & (1 << bit)) || start < reached) continue;
        pattern.lastIndex = start;
        const found = pattern.exec(text);
        if (!found) continue;
        reached = pattern.lastIndex;
        report(found);
      }
    });
  };
}
