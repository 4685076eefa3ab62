import { decodeRun } from '../../../engine/saved/run-format.js';
import { MAX_PUZZLES } from '../assignment.js';
import { freshAttempt } from '../attempt.js';
import type { Learner } from '../learner.js';
import { spareAttempts } from '../placing.js';
import { decodeProgress, encodeProgress, type Stored } from '../progress-format.js';
import { merged, NO_PROGRESS, type Result } from '../progress.js';
import { Delivery } from './delivery.js';
import type { Field } from './field.js';
import { gradeOf, isFinal, statusOf, type DoneRule, type Grade } from './grade.js';
import { objectiveFields, objectiveName, readObjectives, winsInObjectives } from './objectives.js';
import { interaction, type Entry } from './report.js';
import type { Session } from './session.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';
/** SCORM allows one more, which a repeated save uses to look different. */
const MAX_SUSPEND_DATA = 4095;
/** A hand-in has a field of its own too, for the same reason as a win. */
const LOCATION = 'cmi.core.lesson_location';
const HANDED_IN = 'handed-in';
/** A read that fails this often will go on failing, and must not hold the grade up for good. */
const MOST_DOUBTFUL_READS = 3;

/** What earlier visits left. */
export interface Visit {
  readonly learner: string;
  readonly stored: Stored;
  /** False in review, browse or no-credit mode. */
  readonly counts: boolean;
}

/** One learner's record in the course system. */
export class Course {
  readonly #session: Session;
  readonly #rule: DoneRule;
  readonly #delivery: Delivery;
  /** The score that must not be undercut, which some systems hold and do not tell. */
  #floor = 0;
  #maySuspend = true;
  /** If the saved data did not all come back, an unwon puzzle's fields may hold a win. */
  #isDataWhole = true;
  #objectives: readonly string[] = [];
  /** The report's length, which cannot shrink. */
  #entryCount = 0;
  #hasSentGrade = false;
  #doubtfulReads = 0;

  constructor(session: Session, rule: DoneRule) {
    this.#session = session;
    this.#rule = rule;
    this.#delivery = new Delivery(session);
  }

  get isOpen(): boolean {
    return this.#session.isOpen;
  }

  /** Null while it has none. */
  get recordedScore(): number | null {
    const score = this.#delivery.held(SCORE);
    return score ? Number(score) : null;
  }

  /** Whether something that a failed commit held is not yet known to have arrived. */
  get isInDoubt(): boolean {
    return this.#delivery.isInDoubt;
  }

  /** Whether a hand-in has arrived, with its score and its status. */
  get hasHandIn(): boolean {
    const isSettled = ![LOCATION, SCORE, STATUS].some((name) => this.#delivery.doubts(name));
    return isSettled && this.recordedScore !== null && isFinal(this.#delivery.held(STATUS));
  }

  /** The grade that a save would send. */
  gradeFor({ progress, results }: Learner): Grade {
    return gradeOf(progress, results, this.#rule, Math.max(this.#floor, this.recordedScore ?? 0));
  }

  /** Null unless the record could be read: a failed read must not pass for a new learner. */
  open(): Visit | null {
    const session = this.#session;
    if (!session.open()) return null;
    const [learner, status, score, suspended, location, entry, mode, credit, interactions] = [
      'cmi.core.student_id',
      STATUS,
      SCORE,
      SUSPEND_DATA,
      LOCATION,
      'cmi.core.entry',
      'cmi.core.lesson_mode',
      'cmi.core.credit',
      'cmi.interactions._count',
    ].map((name) => session.get(name));
    if (learner == null && status == null) {
      session.forget();
      return null;
    }
    const isDataUnread =
      suspended === undefined || (suspended === null && (entry === 'resume' || !!score));
    const isDoubtful =
      isDataUnread || learner == null || status === undefined || score === undefined;
    if (isDoubtful && ++this.#doubtfulReads < MOST_DOUBTFUL_READS) return null;

    const { progress, condition } = decodeProgress(suspended ?? '');
    const objectives = readObjectives(session);
    this.#maySuspend = !isDataUnread && condition !== 'later';
    this.#isDataWhole = this.#maySuspend && condition === 'whole';
    this.#objectives = objectives;
    this.#entryCount = Number(interactions) || 0;
    this.#hasSentGrade = false;
    this.#delivery.begin([
      [STATUS, status ?? ''],
      [LOCATION, location ?? ''],
      [SCORE, score ? String(Number(score)) : ''],
      ...objectives.map((text, index) => [objectiveName(index), text] as const),
    ]);
    this.#floor = Math.max(this.#floor, Number(score) || scoreOfFormat1(suspended, status));

    const inOwnFields = {
      ...NO_PROGRESS,
      isHandedIn: !!location?.startsWith(HANDED_IN),
      attempts: winsInObjectives(objectives),
    };
    return {
      learner: learner ?? '',
      stored: { progress: merged(progress, inOwnFields), condition },
      counts: mode !== 'review' && mode !== 'browse' && credit !== 'no-credit',
    };
  }

  /**
   * Sends whatever the course system lacks, which may block the page.
   * @returns False if the grade or the saved data was refused, or the commit failed.
   */
  save(learner: Learner): boolean {
    const lacks = (field: Field): boolean => this.#delivery.lacks(field);
    const isGradeDue = !this.#hasSentGrade || this.#gradeFields(learner).some(lacks);
    if (isGradeDue) this.#noteScoreFromElsewhere();
    const details = [
      ...this.#dataFields(learner),
      ...(learner.isReady
        ? [
            ...objectiveFields(learner.results as Result[], this.#objectives),
            ...this.#report(learner),
          ]
        : []),
    ];
    this.#session.noteTime();
    // Some systems publish a score only with a status, and take a visit with none as completed.
    const { isCommitted, refused } = this.#delivery.send([
      ...details.filter(lacks),
      ...(isGradeDue ? this.#gradeFields(learner) : []),
    ]);
    this.#hasSentGrade ||= isCommitted && !refused.includes(STATUS);
    return isCommitted && ![STATUS, SCORE, SUSPEND_DATA].some((name) => refused.includes(name));
  }

  close(): void {
    this.#session.close();
  }

  /** Leaves a session that is not this learner's, and writes nothing to it. */
  abandon(): void {
    this.#session.forget();
  }

  /** Some systems show what another tab or device has recorded since. Asking may be a request. */
  #noteScoreFromElsewhere(): void {
    if (this.#delivery.doubts(SCORE)) return;
    this.#floor = Math.max(this.#floor, Number(this.#session.get(SCORE)) || 0);
  }

  #dataFields(learner: Learner): Field[] {
    const { score, isDone, isHandedIn } = this.gradeFor(learner);
    const surplus = learner.isReady
      ? spareAttempts(learner.progress.attempts, learner.puzzles).slice(MAX_PUZZLES)
      : [];
    const attempts = learner.progress.attempts.filter((attempt) => !surplus.includes(attempt));
    const data = encodeProgress(
      { ...learner.progress, attempts, best: score, isDone },
      MAX_SUSPEND_DATA,
    );
    return [
      ...(this.#maySuspend ? [{ name: SUSPEND_DATA, value: data, standIn: `${data}.` }] : []),
      ...(isHandedIn ? [{ name: LOCATION, value: HANDED_IN, standIn: `${HANDED_IN}.` }] : []),
      { name: 'cmi.core.exit', value: 'suspend', standIn: '' },
    ];
  }

  /** The set's puzzles, then the wins on removed ones, and blanks over any entries that are left. */
  #report({ progress, puzzles, results }: Learner): Field[] {
    const removedWins = spareAttempts(progress.attempts, puzzles)
      .slice(0, MAX_PUZZLES)
      .filter(({ wonIn }) => wonIn);
    const entries: (Entry | null)[] = [
      ...results,
      ...removedWins.map((attempt) => ({ puzzle: null, attempt, isWon: true })),
    ];
    const blank = { puzzle: null, attempt: freshAttempt('', 0), isWon: false };
    const length = Math.max(entries.length, Math.min(this.#entryCount, 2 * MAX_PUZZLES));
    return Array.from({ length }, (_, index) => entries[index] ?? blank).flatMap((entry, index) =>
      entry.isWon || this.#isDataWhole ? interaction(index, entry) : [],
    );
  }

  /** The status comes last, since some systems take nothing more once it is final. */
  #gradeFields(learner: Learner): Field[] {
    const grade = this.gradeFor(learner);
    const held = this.#delivery.held(STATUS);
    // Until every puzzle is drawn, some wins are not counted yet.
    const status = !learner.isReady && isFinal(held) ? held! : statusOf(grade, this.#rule, held);
    return [
      ...(grade.score || grade.isHandedIn ? scoreFields(grade.score, this.recordedScore ?? 0) : []),
      { name: STATUS, value: status, standIn: 'incomplete' },
    ];
  }
}

/**
 * Format 1 went with no score in practice mode, and Undo or Restart replaced its winning run. The
 * `completed` that it wrote is the only record of that win, and no system sets it without a score.
 */
function scoreOfFormat1(suspended?: string | null, status?: string | null): number {
  return status === 'completed' && decodeRun(suspended ?? '')?.mode === 'practice' ? 100 : 0;
}

/** The stand-in is just under the real score, and never under the one that was stored. */
function scoreFields(score: number, recorded: number): Field[] {
  const standIn = score ? String(Math.max(recorded, score - 1)) : '';
  return [
    { name: 'cmi.core.score.min', value: '0', standIn: '0' },
    { name: 'cmi.core.score.max', value: '100', standIn: '100' },
    { name: SCORE, value: String(score), standIn },
  ];
}
