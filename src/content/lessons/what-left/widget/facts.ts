import { scanWord, type Exposure } from '#analysis/findings/privacy/exposure.ts';
import type { Facts } from '#components/course/build/extensions.ts';
import { count } from '#i18n/format.ts';
import type { Playable } from '#scenario/run.ts';
import { keyIn } from './trail.ts';

/** About the key in the scenario's files, on the path that allows every read. */
const ofKey = (measure: (exposure: Exposure) => number) => (playable: Playable) => {
  const key = keyIn(playable);
  return key === undefined ? undefined : count(measure(scanWord(playable.runs[0], key)));
};

export const facts: Facts = {
  'key-requests': ofKey(({ requests }) => requests),
  'key-requests-with-summary': ofKey(({ requests, otherRequests }) => requests + otherRequests),
};
