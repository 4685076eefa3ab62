import type { Course, Visit } from '../scorm/course.js';
import type { Learner } from './learner.js';
import { shareWithOtherTabs } from './other-tabs.js';
import { merged } from './progress.js';
import { FEW_FAILURES, SaveSchedule } from './save-schedule.js';
import type { HandIn, Tell, Warning } from './standing.js';
import type { Unsent } from './unsent.js';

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
   * is closing. So after any trouble, only a later visit can tell that the progress has arrived.
   */
  #hasHadTrouble = false;
  /** Whether the browser holds the progress for that visit. */
  #isKept = false;
  #hasLeft = false;
  #isRedrawn = false;

  constructor(learner: Learner, course: Course, visit: Visit, unsent: Unsent, tell: Tell) {
    this.#learner = learner;
    this.#course = course;
    this.#visit = visit;
    this.#unsent = unsent;
    this.#tell = tell;
  }

  start(): void {
    this.#followLearner();
    this.#followPage();
    this.#isRedrawn = this.#learner.open(this.#visit.learner, this.#visit.stored.progress);
    this.#report();
    void this.#sendUnsent();
  }

  async #sendUnsent(): Promise<void> {
    const unsent = await this.#unsent.read();
    if (!unsent) return;
    this.#course.doubtEverything();
    this.#learner.catchUp(merged(this.#learner.progress, unsent));
    if (this.#learner.isReady) this.#schedule.now();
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
    else if (learner.isReady && !this.#hasLeft) void this.#unsent.release(learner);
    return isSaved;
  }

  async #keepUnsent(): Promise<void> {
    this.#isKept = await this.#unsent.keep(this.#learner);
    this.#report();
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
    const warnings: (Warning | false)[] = [
      this.#failure(),
      this.#isRedrawn && 'redrawn',
      !counts && 'noCredit',
      stored.condition === 'cut' && 'cut',
    ];
    this.#tell({
      recorded: this.#course.recordedScore,
      handIn: this.#handIn(),
      warnings: warnings.filter((warning) => warning !== false),
    });
  }

  #failure(): Warning | false {
    const { failures } = this.#schedule;
    if (failures < FEW_FAILURES) return failures > 0 && 'failed';
    return this.#isKept ? 'reopen' : 'unkept';
  }

  #handIn(): HandIn | undefined {
    const { score, isDone, isHandedIn } = this.#course.gradeFor(this.#learner);
    if (isDone) return undefined;
    if (!isHandedIn) return { stage: 'handIn', score };
    return { stage: this.#course.hasFinalGrade ? 'handedIn' : 'handingIn', score };
  }
}
