import { findApi } from './scorm/api.js';
import { Course, type Visit } from './scorm/course.js';
import { Session } from './scorm/session.js';
import type { Assignment } from './assignment.js';
import { CourseVisit } from './course-visit.js';
import type { Learner } from './learner.js';
import { NO_PROGRESS } from './progress.js';
import { FEW_FAILURES, RETRY_MS } from './save-schedule.js';
import type { Tell } from './standing.js';
import { Unsent, winsBeyond } from './unsent.js';

/** Keeps the learner's progress in the course system. Until one answers, they play on stand-ins. */
export function keepInCourse(learner: Learner, assignment: Assignment, tell: Tell): void {
  let course: Course | null = null;
  let refusals = 0;

  function connect(): boolean {
    const found = findApi();
    course ??= found && new Course(new Session(found.api), assignment);
    const visit = course?.open();
    if (!course || !visit) {
      setTimeout(connect, RETRY_MS);
      const warning = ++refusals < FEW_FAILURES ? 'failed' : 'unkept';
      tell({ warnings: [course ? warning : 'absent'] });
      return false;
    }
    const unsent = new Unsent(assignment.code, visit.learner);
    if (found?.isOutdated) keepForNextVisit(learner, visit, unsent, tell);
    else new CourseVisit(learner, course, visit, unsent, tell).start();
    return true;
  }

  if (!connect()) learner.open('', NO_PROGRESS);
}

/** Any save from an outdated page would write its old record over the wins made since. */
function keepForNextVisit(learner: Learner, visit: Visit, unsent: Unsent, tell: Tell): void {
  async function keep(): Promise<void> {
    const wins = winsBeyond(learner.progress.attempts, visit.stored.progress.attempts);
    tell({ warnings: [(await unsent.keep(wins)) ? 'outdated' : 'unkept'] });
  }

  learner.addEventListener('milestone', () => void keep());
  learner.open(visit.learner, visit.stored.progress);
  tell({ warnings: ['outdated'] });
}
