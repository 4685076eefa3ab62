import { nothing, type TemplateResult } from 'lit';
import { findApi } from './scorm/api.js';
import { Course, type Visit } from './scorm/course.js';
import { Session } from './scorm/session.js';
import { askingButton } from './asking-button.js';
import type { Assignment } from './assignment.js';
import { CourseVisit } from './course-visit.js';
import type { Keeper } from './keeper.js';
import type { Learner } from './learner.js';
import { NO_PROGRESS } from './progress.js';
import { FEW_FAILURES, RETRY_MS } from './save-schedule.js';
import type { HandIn, Tell } from './standing.js';
import type { Texts } from './texts.js';
import { Unsent, winsBeyond } from './unsent.js';

/** A course system's frame is about as tall as the window, but starts this far down in it. */
const COURSE_HEADER = 266;
const LEAST_HEIGHT = 400;

export function courseKeeper(assignment: Assignment, texts: Texts): Keeper {
  return {
    keep: (learner, tell) => keepInCourse(learner, assignment, tell),
    controls: (learner, { handIn }) => (handIn ? handInButton(texts, learner, handIn) : nothing),
    visibleHeight: () =>
      parent === window ? innerHeight : Math.max(LEAST_HEIGHT, innerHeight - COURSE_HEADER),
  };
}

/** Keeps the learner's progress in the course system. Until one answers, they play on stand-ins. */
function keepInCourse(learner: Learner, assignment: Assignment, tell: Tell): void {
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

function handInButton(texts: Texts, learner: Learner, { stage, score }: HandIn): TemplateResult {
  return askingButton({
    id: 'hand-in',
    label: texts[stage],
    isOffered: stage === 'handIn' && learner.isReady,
    question: texts.askHandIn(score),
    risk: texts.handInRisk,
    no: texts.keepPlaying,
    yes: texts.handIn,
    onYes: () => learner.handIn(),
  });
}
