import type { TemplateResult } from 'lit';
import { askingButton } from './asking-button.js';
import type { PuzzleSet } from './assignment.js';
import { isPlayed } from './attempt.js';
import { BrowserRecord, isStorageBlocked, olderProgressOfPage } from './browser-record.js';
import type { Keeper } from './keeper.js';
import type { Learner } from './learner.js';
import { NO_PROGRESS } from './progress.js';
import type { Tell } from './standing.js';
import type { Texts } from './texts.js';

/** For a downloaded page. */
export function browserKeeper(set: PuzzleSet, texts: Texts): Keeper {
  return {
    keep: (learner, tell) => keepInBrowser(learner, set, tell),
    controls: (learner) => startOverButton(texts, learner),
  };
}

/**
 * Keeps the progress in the browser, where every tab of the set shows the one record.
 * @param id Whose record it is, on a class page. A downloaded page has one for all.
 */
export function keepInBrowser(
  learner: Learner,
  { code }: PuzzleSet,
  tell: Tell,
  id?: string,
): void {
  const record = new BrowserRecord(code, id);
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
  learner.open(id ?? '', stored?.progress ?? (id ? NO_PROGRESS : olderProgressOfPage()));
}

function startOverButton(texts: Texts, learner: Learner): TemplateResult {
  return askingButton({
    id: 'start-over',
    label: texts.startOver,
    isOffered: learner.isReady && learner.results.some((result) => isPlayed(result!.attempt)),
    question: texts.askStartOver,
    risk: texts.startOverRisk,
    no: texts.keepPlaying,
    yes: texts.startOver,
    onYes: () => learner.startOver(),
  });
}
