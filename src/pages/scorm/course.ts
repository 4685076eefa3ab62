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
  /** A later row of the report may hold a win that the saved data did not bring back. */
  #rowsKnown = Infinity;
  #hasSentGrade = false;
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

  /** Whether something that a failed commit held is not yet known to have arrived. */
  get isInDoubt(): boolean {
    return this.#inDoubt.size > 0;
  }

  /** Whether a hand-in could be told from a whole set won, on a later visit. */
  get takesHandIn(): boolean {
    return this.#maySuspend || this.#statusWhenAllWon !== 'completed';
  }

  /** The score that a save would send. */
  scoreFor(progress: Progress): number {
    return Math.max(this.#floor, this.recordedScore ?? 0, scoreOf(progress));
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
    const { best = 0, isHandedIn = false, attempts = [] } = stored.progress ?? {};
    this.#maySuspend = !isDataUnread && stored.condition !== 'later';
    this.#rowsKnown = this.#maySuspend && stored.condition === 'whole' ? Infinity : attempts.length;
    this.#held.set(STATUS, status ?? '').set(SCORE, score ? String(Number(score)) : '');
    // Data that cannot be read may hold a hand-in, and a hand-in always has a score.
    const mayBeHandedIn = this.#maySuspend ? isHandedIn : !!score;
    const isAllWon = status === 'passed' || (status === this.#statusWhenAllWon && !mayBeHandedIn);
    this.#floor = Math.max(isAllWon ? 100 : Number(score) || 0, best);
    const counts = mode !== 'review' && mode !== 'browse' && credit !== 'no-credit';
    return { learner: learner ?? '', stored, counts };
  }

  /**
   * Sends whatever the course system lacks, which may block the page.
   * @param puzzles Null until all of them are drawn, and the report's rows must wait.
   * @returns False if the grade or the saved data was refused, or the commit failed.
   */
  save(progress: Progress, puzzles: readonly string[] | null): boolean {
    const session = this.#session;
    const isGradeDue =
      !this.#hasSentGrade || this.#gradeFields(progress).some((field) => this.#lacks(field));
    if (isGradeDue) this.#noteScoreFromElsewhere();
    const details = [
      ...this.#dataFields(progress),
      ...(puzzles ? this.#rows(progress, puzzles) : []),
    ];
    // Some systems publish a score only with a status, and take a visit with none as completed.
    const fields = [
      ...details.filter((field) => this.#lacks(field)),
      ...(isGradeDue ? this.#gradeFields(progress) : []),
    ];

    // Moodle sends only what has changed, and counts a value as sent even if the request fails.
    const repeated = fields.filter(({ name }) => this.#inDoubt.has(name));
    if (repeated.length) {
      for (const { name, standIn } of repeated) session.set(name, standIn);
      session.commit();
    }

    this.#noteTime();
    const refused = this.#set(fields, progress);
    const isCommitted = session.commit();
    for (const { name, value } of fields.filter(({ name }) => !refused.has(name))) {
      // Moodle answers a hidden page with "true" at once, whatever becomes of the request.
      const isUnconfirmed = document.hidden && this.#inDoubt.has(name);
      if (isCommitted && !isUnconfirmed) {
        this.#held.set(name, value);
        this.#inDoubt.delete(name);
      } else if (this.#held.get(name) !== value) {
        this.#inDoubt.add(name);
      }
    }
    this.#hasSentGrade ||= isCommitted && !refused.has(STATUS);
    return isCommitted && ![STATUS, SCORE, SUSPEND_DATA].some((name) => refused.has(name));
  }

  close(): void {
    this.#noteTime();
    this.#session.close();
  }

  get #statusWhenAllWon(): string {
    return this.#mode === 'practice' ? 'completed' : 'passed';
  }

  #lacks({ name, value }: Field): boolean {
    return this.#held.get(name) !== value || this.#inDoubt.has(name);
  }

  /** Some systems show what another tab or device has recorded since. Asking may be a request. */
  #noteScoreFromElsewhere(): void {
    if (this.#inDoubt.has(SCORE)) return;
    this.#floor = Math.max(this.#floor, Number(this.#session.get(SCORE)) || 0);
  }

  /** Returns the names of the fields that were not taken. */
  #set(fields: readonly Field[], progress: Progress): Set<string> {
    const refused = new Set<string>();
    // Without the saved data that tells of a hand-in, its status would be read as 100.
    const overstates = ({ name, value }: Field): boolean =>
      name === STATUS && value === this.#statusWhenAllWon && this.scoreFor(progress) < 100;
    for (const field of fields) {
      const isHeldBack = refused.has(SUSPEND_DATA) && overstates(field);
      if (isHeldBack || !this.#session.set(field.name, field.value)) refused.add(field.name);
    }
    return refused;
  }

  #dataFields(progress: Progress): Field[] {
    const data = encodeProgress({ ...progress, best: this.scoreFor(progress) });
    return [
      ...(this.#maySuspend ? [{ name: SUSPEND_DATA, value: data, standIn: `${data}.` }] : []),
      { name: 'cmi.core.exit', value: 'suspend', standIn: '' },
    ];
  }

  #rows({ attempts, spare }: Progress, puzzles: readonly string[]): Field[] {
    return [...attempts, ...spare].flatMap((attempt, index) =>
      attempt.isWon || index < this.#rowsKnown
        ? interaction(index, puzzles.at(index) ?? null, attempt)
        : [],
    );
  }

  /** The status comes last, since some systems take nothing more once it is final. */
  #gradeFields(progress: Progress): Field[] {
    const score = this.scoreFor(progress);
    return [
      ...(score || progress.isHandedIn ? scoreFields(score, this.recordedScore ?? 0) : []),
      { name: STATUS, value: this.#statusFor(score, progress), standIn: 'incomplete' },
    ];
  }

  #statusFor(score: number, { isHandedIn }: Progress): string {
    const held = this.#held.get(STATUS);
    if (held === 'passed') return held;
    if (score >= 100) return this.#statusWhenAllWon;
    return isHandedIn || held === 'completed' ? 'completed' : 'incomplete';
  }

  #noteTime(): void {
    this.#session.set('cmi.core.session_time', timespan(performance.now()));
  }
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
