import type { Mode } from '../../engine/game.js';
import { findApi } from '../scorm/api.js';
import { Course, type Visit } from '../scorm/course.js';
import { Session } from '../scorm/session.js';
import type { Learner } from './learner.js';
import { shareWithOtherTabs } from './other-tabs.js';
import { RETRY_MS, SaveSchedule } from './save-schedule.js';
import type { Standing, Warning } from './standing.js';

/** Keeps the learner's progress in the course system. Until one answers, they play on stand-ins. */
export function keepInCourse(
  learner: Learner,
  mode: Mode,
  tell: (standing: Standing) => void,
): void {
  let course: Course | null = null;
  let schedule: SaveSchedule | null = null;

  function connect(): void {
    const api = findApi();
    course ??= api && new Course(new Session(api), mode);
    const visit = course?.open();
    if (course && visit) {
      schedule = keepVisit(learner, course, visit, tell);
    } else {
      setTimeout(connect, RETRY_MS);
      tell({ warnings: [course ? 'failed' : 'absent'] });
    }
  }

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) schedule?.flush();
    else if (course?.isInDoubt) schedule?.now();
  });
  addEventListener('pagehide', () => {
    if (course?.isInDoubt) schedule?.now();
    else schedule?.flush();
    course?.close();
  });
  // A page that comes back from the browser's cache has ended its session, and needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  connect();
  if (!schedule) learner.open('', null);
}

function keepVisit(
  learner: Learner,
  course: Course,
  visit: Visit,
  tell: (standing: Standing) => void,
): SaveSchedule {
  const warnings: Record<Exclude<Warning, 'absent'>, boolean> = {
    failed: false,
    redrawn: false,
    noCredit: !visit.counts,
    cut: visit.stored.condition === 'cut',
  };

  function report(): void {
    const score = course.scoreFor(learner.progress);
    tell({
      recorded: course.recordedScore,
      toHandIn: course.takesHandIn && score < 100 ? score : undefined,
      warnings: Object.entries(warnings).flatMap(([name, holds]) =>
        holds ? (name as Warning) : [],
      ),
    });
  }

  const schedule = new SaveSchedule(() => {
    warnings.failed = !course.save(learner.progress, learner.readyPuzzles);
    report();
    return !warnings.failed;
  });

  learner.addEventListener('play', () => {
    warnings.redrawn = false;
    schedule.afterPause();
    report();
  });
  learner.addEventListener('milestone', () => {
    warnings.redrawn = false;
    schedule.now();
  });
  learner.addEventListener('ready', () => {
    schedule.unlessPlaying();
    report();
    shareWithOtherTabs(learner, visit.learner);
  });
  warnings.redrawn = learner.open(visit.learner, visit.stored.progress);
  report();
  return schedule;
}
