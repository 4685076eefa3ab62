/** The part of SCORM 1.2's runtime that is used here. Every value is a string. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetLastError(): string;
}

export interface FoundApi {
  readonly api: ScormApi;
  /** Whether it answers from a record that may have changed since. */
  readonly isOutdated: boolean;
}

/** Looks up the parent frames, then up those of the window that opened them. */
export function findApi(): FoundApi | null {
  const openers = [window.opener, window.top?.opener] as (Window | null)[];
  for (const start of [window, ...openers]) {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        const { API } = frame as { API?: ScormApi };
        if (API) return { api: API, isOutdated: isMoodleFromCache(frame) };
      } catch {
        // This frame is of another origin. One further up may not be.
      }
    }
  }
  return null;
}

/** Moodle writes the learner's record into its page, which Back brings out of the cache as it was. */
function isMoodleFromCache(frame: Window): boolean {
  const isMoodle = !!(frame as { M?: { scorm_api?: object } }).M?.scorm_api;
  const [load] = frame.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return isMoodle && load?.type === 'back_forward' && load.transferSize === 0;
}
