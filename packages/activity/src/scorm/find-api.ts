/** What a SCORM 1.2 platform offers a page. Some answer with booleans or numbers in place of text. */
export interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSCommit(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

const MOST_FRAMES = 20;

function apiAbove(start: Window | null): Api | undefined {
  let frame = start;
  for (let count = 0; frame && count < MOST_FRAMES; count++) {
    try {
      const { API } = frame as { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame from another site hides its names, but not its parent.
    }
    frame = frame.parent === frame ? null : frame.parent;
  }
  return undefined;
}

export function findApi(page: Window): Api | undefined {
  let from: Window | null = page;
  for (let count = 0; from && count < MOST_FRAMES; count++) {
    const api = apiAbove(from);
    if (api) return api;
    from = (from.top?.opener as Window | null | undefined) ?? null;
  }
  return undefined;
}
