import type { Mode } from '../../engine/game.js';
import { findApi } from '../scorm/api.js';
import { Course } from '../scorm/course.js';
import { Session } from '../scorm/session.js';
import { shortHash } from '../../engine/short-hash.js';
import type { Learner } from './learner.js';
import { shareWithOtherTabs } from './other-tabs.js';
import { decodeProgress, encodeProgress } from './progress-format.js';

export type Warning = 'absent' | 'failed' | 'noCredit' | 'cut' | 'redrawn';

/** What the learner is told of their record. */
export interface Standing {
  /** The score that the course system holds. Undefined if there is no record to speak of. */
  readonly recorded?: number | null;
  readonly warnings: readonly Warning[];
}

const RETRY_MS = 2000;

/** Saves each change to the course system, and goes on trying until one is there and takes it. */
export function keepInCourse(
  learner: Learner,
  mode: Mode,
  tell: (standing: Standing) => void,
): void {
  let course: Course | null = null;
  /** What holds for the whole visit. Null until the record has been read. */
  let lasting: Warning[] | null = null;
  let retry: number | undefined;

  function connect(): void {
    const api = findApi();
    course ??= api && new Course(new Session(api), mode);
    const visit = course?.open();
    if (!visit) {
      retry = setTimeout(connect, RETRY_MS);
      return tell({ warnings: [course ? 'failed' : 'absent'] });
    }
    lasting = [];
    if (!visit.counts) lasting.push('noCredit');
    if (visit.stored.condition === 'cut') lasting.push('cut');
    const isRedrawn = learner.resume(visit.learner, visit.stored.progress);
    save(isRedrawn ? ['redrawn'] : []);
    learner.addEventListener('change', () => save());
    shareWithOtherTabs(learner, visit.learner);
  }

  /** @param passing What is shown until the next save. */
  function save(passing: Warning[] = []): void {
    clearTimeout(retry);
    const isSaved = course!.save(learner.progress, learner.puzzles);
    retry = isSaved ? undefined : setTimeout(save, RETRY_MS);
    const warnings = [...passing, ...lasting!];
    tell({
      recorded: course!.recordedScore,
      warnings: isSaved ? warnings : ['failed', ...warnings],
    });
  }

  addEventListener('pagehide', () => {
    if (lasting && retry !== undefined) save();
    course?.close();
  });
  // A page that comes back from the browser's cache has ended its session, and needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  connect();
}

/** For the downloadable page, when its author has asked for `persist`. */
export function keepInBrowser(learner: Learner): void {
  const key = `flood-it-5x5:${JSON.stringify([location.pathname, shortHash(learner.puzzles.join())])}`;
  try {
    const { progress, condition } = decodeProgress(localStorage.getItem(key) ?? '');
    if (condition === 'later') return;
    learner.resume('', progress);
  } catch {
    return;
  }
  shareWithOtherTabs(learner, '');
  learner.addEventListener('change', () => {
    try {
      localStorage.setItem(key, encodeProgress(learner.progress));
    } catch {
      // Storage is full. Play goes on in memory.
    }
  });
}
