import type { Mode } from '../../engine/game.js';
import { decodeProgress, encodeProgress, type Stored } from '../assignment/progress-format.js';
import { scoreOf, type Progress } from '../assignment/progress.js';
import { interaction, timespan, type Field } from './evidence.js';
import type { Session } from './session.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';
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
  readonly #mode: Mode;
  /** What the course system is known to hold. */
  readonly #held = new Map<string, string>();
  /** The fields that were in a commit that failed. */
  readonly #inDoubt = new Set<string>();
  /** The score that must not be undercut, which some systems hold and do not tell. */
  #floor = 0;
  #maySuspend = true;
  #doubtfulReads = 0;

  constructor(session: Session, mode: Mode) {
    this.#session = session;
    this.#mode = mode;
  }

  /** Null while it has none. */
  get recordedScore(): number | null {
    const score = this.#held.get(SCORE);
    return score ? Number(score) : null;
  }

  /** Null unless the record could be read: a failed read must not pass for a new learner. */
  open(): Visit | null {
    const session = this.#session;
    if (!session.open()) return null;
    const [learner, status, score, suspended, entry, mode, credit] = [
      'cmi.core.student_id',
      STATUS,
      SCORE,
      SUSPEND_DATA,
      'cmi.core.entry',
      'cmi.core.lesson_mode',
      'cmi.core.credit',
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

    const stored = decodeProgress(suspended ?? '');
    this.#maySuspend = !isDataUnread && stored.condition !== 'later';
    this.#held.set(STATUS, status ?? '').set(SCORE, score ? String(Number(score)) : '');
    const isFinished = status === 'passed' || status === this.#finalStatus;
    this.#floor = Math.max(isFinished ? 100 : Number(score) || 0, stored.progress?.best ?? 0);
    const counts = mode !== 'review' && mode !== 'browse' && credit !== 'no-credit';
    return { learner: learner ?? '', stored, counts };
  }

  /** Sends whatever the course system lacks. False unless the grade and the saved data got there. */
  save(progress: Progress, puzzles: readonly string[]): boolean {
    const session = this.#session;
    const fields = this.#fieldsFor(progress, puzzles).filter(
      ({ name, value }) => this.#held.get(name) !== value || this.#inDoubt.has(name),
    );

    // Moodle sends only what has changed, and counts a value as sent even if the request fails.
    const repeated = fields.filter(({ name }) => this.#inDoubt.has(name));
    if (repeated.length) {
      for (const { name, standIn } of repeated) session.set(name, standIn);
      session.commit();
    }

    this.#noteTime();
    const taken = fields.filter(({ name, value }) => session.set(name, value));
    const isCommitted = session.commit();
    for (const { name, value } of taken) {
      if (isCommitted) this.#held.set(name, value);
      this.#inDoubt[isCommitted ? 'delete' : 'add'](name);
    }
    const refused = fields.filter((field) => !taken.includes(field));
    return isCommitted && !refused.some(({ name }) => [STATUS, SCORE, SUSPEND_DATA].includes(name));
  }

  close(): void {
    this.#noteTime();
    this.#session.close();
  }

  get #finalStatus(): string {
    return this.#mode === 'practice' ? 'completed' : 'passed';
  }

  /** The status comes last, since some systems take nothing more once it is final. */
  #fieldsFor(progress: Progress, puzzles: readonly string[]): Field[] {
    // Some systems show here what another tab or device has recorded since.
    const floor = Math.max(this.#floor, this.recordedScore ?? 0);
    const score = Math.max(
      floor,
      scoreOf(progress),
      this.#inDoubt.has(SCORE) ? 0 : Number(this.#session.get(SCORE)) || 0,
    );
    const data = encodeProgress({ ...progress, best: score });
    const status = score >= 100 ? this.#finalStatus : 'incomplete';
    const isStatusKept =
      ['passed', 'completed'].includes(this.#held.get(STATUS)!) && status !== 'passed';

    return [
      ...(this.#maySuspend ? [{ name: SUSPEND_DATA, value: data, standIn: `${data}.` }] : []),
      { name: 'cmi.core.exit', value: 'suspend', standIn: '' },
      // Without the saved data, an untouched puzzle may have been won, and its row must stay.
      ...progress.attempts.flatMap((attempt, index) =>
        this.#maySuspend || attempt.tried ? interaction(index, puzzles[index], attempt) : [],
      ),
      ...(score ? scoreFields(score, this.recordedScore ?? 0) : []),
      ...(isStatusKept ? [] : [{ name: STATUS, value: status, standIn: 'incomplete' }]),
    ];
  }

  #noteTime(): void {
    this.#session.set('cmi.core.session_time', timespan(performance.now()));
  }
}

/** The stand-in is just under the real score, and never under the one that was stored. */
function scoreFields(score: number, recorded: number): Field[] {
  return [
    { name: 'cmi.core.score.min', value: '0', standIn: '0' },
    { name: 'cmi.core.score.max', value: '100', standIn: '100' },
    { name: SCORE, value: String(score), standIn: String(Math.max(recorded, score - 1)) },
  ];
}
