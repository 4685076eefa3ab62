import type { Course, Visit } from './scorm/course.js';
import type { Grade } from './scorm/grade.js';
import type { Attempt } from './attempt.js';
import type { Learner } from './learner.js';
import { shareWithOtherTabs } from './other-tabs.js';
import { spareAttempts } from './placing.js';
import { merged, NO_PROGRESS } from './progress.js';
import { FEW_FAILURES, SaveSchedule } from './save-schedule.js';
import type { HandIn, Tell, Warning } from './standing.js';
import { winsBeyond, type Unsent } from './unsent.js';

/** One visit, from the moment that the course system has said who the learner is. */
export class CourseVisit {
  readonly #learner: Learner;
  readonly #course: Course;
  readonly #visit: Visit;
  readonly #unsent: Unsent;
  readonly #tell: Tell;
  readonly #schedule = new SaveSchedule(
    () => this.#save(),
    () => this.#report(),
  );
  /**
   * Moodle answers "true" to a save that goes nowhere, when it has lost its connection or its page
   * is closing. So after any trouble, only a later visit can tell that a win has arrived.
   */
  #hasHadTrouble = false;
  /** What had arrived before that. */
  #confirmed: readonly Attempt[];
  /** Whether the browser holds the other wins for that visit. */
  #isKept = false;
  /** What an earlier visit left in the browser, and this one is to send. */
  #inherited: readonly Attempt[] = [];
  #hasLeft = false;
  #isRedrawn = false;

  constructor(learner: Learner, course: Course, visit: Visit, unsent: Unsent, tell: Tell) {
    this.#learner = learner;
    this.#course = course;
    this.#visit = visit;
    this.#unsent = unsent;
    this.#tell = tell;
    this.#confirmed = visit.stored.progress.attempts;
  }

  start(): void {
    this.#followLearner();
    this.#followPage();
    this.#isRedrawn = this.#learner.open(this.#visit.learner, this.#visit.stored.progress);
    this.#report();
  }

  #followLearner(): void {
    const [learner, schedule] = [this.#learner, this.#schedule];
    learner.addEventListener('play', () => {
      this.#isRedrawn = false;
      schedule.afterPause();
      this.#report();
    });
    learner.addEventListener('milestone', () => {
      this.#isRedrawn = false;
      schedule.now();
    });
    learner.addEventListener('ready', () => {
      schedule.unlessPlaying();
      this.#report();
      shareWithOtherTabs(learner, this.#visit.learner);
      void this.#sendUnsent();
    });
  }

  #followPage(): void {
    const [course, schedule] = [this.#course, this.#schedule];
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) schedule.flush();
      else if (course.isInDoubt) schedule.now();
    });
    addEventListener('offline', () => (this.#hasHadTrouble = true));
    addEventListener('pagehide', () => {
      this.#hasLeft = true;
      if (course.isInDoubt) schedule.now();
      else schedule.flush();
      course.close();
    });
    addEventListener('pageshow', ({ persisted }) => {
      this.#hasLeft = false;
      if (persisted) schedule.now();
    });
  }

  #save(): boolean {
    const [learner, course] = [this.#learner, this.#course];
    const isSaved = (course.isOpen || this.#reopen()) && course.save(learner);
    this.#hasHadTrouble ||= !isSaved || course.isInDoubt;
    if (this.#hasHadTrouble) void this.#keepUnsent();
    else if (!this.#hasLeft) this.#confirm();
    return isSaved;
  }

  #confirm(): void {
    this.#confirmed = this.#learner.progress.attempts;
    if (this.#inherited.length) void this.#unsent.release(this.#inherited);
    this.#inherited = [];
  }

  async #keepUnsent(): Promise<void> {
    const { results } = this.#learner;
    const attempts = results.flatMap((result) => result?.attempt ?? []);
    this.#isKept = await this.#unsent.keep(winsBeyond(attempts, this.#confirmed));
    this.#report();
  }

  async #sendUnsent(): Promise<void> {
    const learner = this.#learner;
    const kept = await this.#unsent.read();
    const elsewhere = spareAttempts(kept, learner.puzzles);
    this.#inherited = kept.filter((win) => !elsewhere.includes(win));
    if (this.#inherited.length === 0) return;
    learner.catchUp(merged(learner.progress, { ...NO_PROGRESS, attempts: this.#inherited }));
    this.#schedule.now();
  }

  /** A page that comes back from the browser's cache has ended its session, and needs a new one. */
  #reopen(): boolean {
    if (this.#hasLeft) return false;
    const visit = this.#course.open();
    if (visit?.learner !== this.#visit.learner) {
      this.#course.abandon();
      return false;
    }
    this.#learner.catchUp(merged(this.#learner.progress, visit.stored.progress));
    return true;
  }

  #report(): void {
    const { counts, stored } = this.#visit;
    const grade = this.#course.gradeFor(this.#learner);
    const warnings: (Warning | false)[] = [
      this.#failure(),
      this.#isRedrawn && 'redrawn',
      !counts && 'noCredit',
      stored.condition === 'cut' && 'cut',
    ];
    this.#tell({
      recorded: this.#course.recordedScore,
      isDone: grade.isDone,
      handIn: this.#handIn(grade),
      warnings: warnings.filter((warning) => warning !== false),
    });
  }

  #failure(): Warning | false {
    const { failures } = this.#schedule;
    if (failures < FEW_FAILURES) return failures > 0 && 'failed';
    return this.#isKept ? 'reopen' : 'unkept';
  }

  #handIn({ score, isDone, isHandedIn }: Grade): HandIn | undefined {
    if (isDone) return undefined;
    if (!isHandedIn) return { stage: 'handIn', score };
    return { stage: this.#course.hasHandIn ? 'handedIn' : 'handingIn', score };
  }
}
