import type { Api } from '#marking/scorm/platform.ts';

function apiOn(frame: Window): Api | undefined {
  try {
    const api = Reflect.get(frame, 'API') as Api | undefined;
    return api?.LMSInitialize ? api : undefined;
  } catch {
    // A window of another site cannot be looked into.
    return undefined;
  }
}

const apiAbove = (frame: Window): Api | undefined =>
  apiOn(frame) ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));

/** A platform puts its API on a window around the lesson, or around the one that opened it. */
export const findApi = (): Api | undefined => apiAbove(window) ?? (top?.opener ? apiAbove(top.opener) : undefined);
