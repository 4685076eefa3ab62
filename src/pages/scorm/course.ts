import { encodeRun, isFromLaterRelease } from '../../engine/saved-run.js';
import type { GameState } from '../../index.js';
import type { ScormApi } from './api.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';

/** From worst to best. A learner's result only ever moves up this list. */
const RESULTS = ['incomplete', 'failed', 'completed', 'passed'] as const;

export type Result = (typeof RESULTS)[number];

const SCORES: Partial<Record<Result, string>> = { failed: '0', passed: '100' };

export function resultOf({ mode, status }: GameState): Result {
  if (status === 'playing') return 'incomplete';
  if (mode === 'practice') return 'completed';
  return status === 'complete' ? 'passed' : 'failed';
}

export function better(result: Result, other: string): Result {
  return RESULTS[Math.max(RESULTS.indexOf(result), RESULTS.indexOf(other as Result))];
}

/** One learner's record in the course system. Each method throws if the system refuses. */
export class Course {
  readonly #api: ScormApi;
  #isInitialized = false;
  #mayOverwriteRun = true;

  constructor(api: ScormApi) {
    this.#api = api;
  }

  /** Returns what earlier visits left. */
  open(): { status: string; savedRun: string } {
    if (!this.#isInitialized) expectTrue(this.#api.LMSInitialize(''));
    this.#isInitialized = true;
    const savedRun = this.#read(SUSPEND_DATA);
    this.#mayOverwriteRun = !isFromLaterRelease(savedRun);
    // A visit that was cut short may have written its score and not its status.
    const hasPassed = Number(this.#read(SCORE)) === Number(SCORES.passed);
    return { status: hasPassed ? 'passed' : this.#read(STATUS), savedRun };
  }

  /** Writes the whole record, so that one success makes up for any failures before it. */
  write(state: GameState, result: Result): void {
    const score = SCORES[result];
    const values = {
      ...(score && { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', [SCORE]: score }),
      [STATUS]: result,
      'cmi.core.exit': 'suspend',
      ...(this.#mayOverwriteRun && { [SUSPEND_DATA]: encodeRun(state) }),
    };
    // One refused field must not keep the others, and the grade among them, from being committed.
    const answers = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(name, value),
    );
    [...answers, this.#api.LMSCommit('')].forEach(expectTrue);
  }

  close(): void {
    if (this.#isInitialized) this.#api.LMSFinish('');
  }

  /** A failed read looks like an empty field, and must not pass for a learner with no result. */
  #read(name: string): string {
    const value = this.#api.LMSGetValue(name);
    if (Number(this.#api.LMSGetLastError())) throw new Error(`Could not read ${name}.`);
    return value;
  }
}

function expectTrue(answer: unknown): void {
  if (String(answer) !== 'true') throw new Error('The course system refused.');
}
