import type { Assignment } from './assignment.js';
import { BrowserRecord, isStorageBlocked, olderProgressOfPage } from './browser-record.js';
import type { Learner } from './learner.js';
import type { Tell } from './standing.js';

/** Keeps the progress on a downloaded page, where every tab of the set shows the one record. */
export function keepInBrowser(learner: Learner, { code }: Assignment, tell: Tell): void {
  const record = new BrowserRecord(code);
  const stored = record.read();
  let isSaved = !isStorageBlocked() && stored?.condition !== 'later';

  function report(): void {
    tell({ warnings: isSaved ? [] : ['unsaved'] });
  }

  function save(): void {
    isSaved = record.write(learner.progress);
    report();
  }

  /** What could not be saved is newer than the record. */
  function catchUp(): void {
    const newer = record.read();
    if (newer && isSaved) learner.catchUp(newer.progress);
  }

  learner.addEventListener('play', save);
  learner.addEventListener('milestone', save);
  learner.addEventListener('ready', () => learner.progress.attempts.length > 0 && save());
  addEventListener('storage', ({ key }) => key === record.key && catchUp());
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
  report();
  learner.open('', stored?.progress ?? olderProgressOfPage());
}
