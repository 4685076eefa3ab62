import { shortHash } from '../../engine/short-hash.js';
import type { Learner } from './learner.js';
import { shareWithOtherTabs } from './other-tabs.js';
import { decodeProgress, encodeProgress, type Stored } from './progress-format.js';

/** A key is the page's path and a hash of its puzzles, as a JSON list. */
const KEY_START = `flood-it-5x5:[${JSON.stringify(location.pathname)},`;

/** For the downloadable page, when its author has asked for `persist`. */
export function keepInBrowser(learner: Learner): void {
  // The key is known only once every puzzle is drawn. Any record of this page hints where to begin.
  const current = read((key) => key.startsWith(KEY_START))?.progress?.current ?? 0;
  if (current in learner.puzzles) learner.turnTo(current);
  onceReady(learner, () => resume(learner));
  learner.open('', null);
}

function resume(learner: Learner): void {
  const key = `${KEY_START}"${shortHash(learner.puzzles.join())}"]`;
  const stored = read((each) => each === key);
  if (!stored || stored.condition === 'later') return;

  function save(): void {
    try {
      localStorage.setItem(key, encodeProgress(learner.progress));
    } catch {
      // Storage is full. Play goes on in memory.
    }
  }

  onceReady(learner, () => {
    if (learner.progress.attempts.some(({ tried }) => tried)) save();
    learner.addEventListener('change', save);
    shareWithOtherTabs(learner, '');
  });
  learner.open('', stored.progress);
}

function onceReady(learner: Learner, listener: () => void): void {
  learner.addEventListener('ready', listener, { once: true });
}

/** Null if storage is blocked. */
function read(isWanted: (key: string) => boolean): Stored | null {
  try {
    const key = Object.keys(localStorage).find(isWanted);
    return decodeProgress((key && localStorage.getItem(key)) ?? '');
  } catch {
    return null;
  }
}
