/** The part of SCORM 1.2's runtime that is used here. Every value is a string. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetLastError(): string;
}

/** Looks up the parent frames, then up those of the window that opened them. */
export function findApi(): ScormApi | null {
  const openers = [window.opener, window.top?.opener] as (Window | null)[];
  for (const start of [window, ...openers]) {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        const { API } = frame as { API?: ScormApi };
        if (API) return API;
      } catch {
        // This frame is of another origin. One further up may not be.
      }
    }
  }
  return null;
}
