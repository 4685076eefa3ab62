import type { Learner } from './learner.js';
import type { Progress } from './progress.js';

/**
 * Keeps the same learner's tabs of this page in step, so that none records less than another has.
 * A channel stores nothing, which matters on a shared computer.
 */
export function shareWithOtherTabs(learner: Learner, id: string): void {
  const channel = new BroadcastChannel(
    JSON.stringify(['flood-it-5x5', location.pathname, id, learner.puzzles]),
  );
  const tell = (isNew = false): void => channel.postMessage({ progress: learner.progress, isNew });

  channel.onmessage = ({ data }: MessageEvent<{ progress: Progress; isNew: boolean }>) => {
    learner.absorb(data.progress);
    if (data.isNew) tell();
  };
  learner.addEventListener('change', () => tell());
  tell(true);
}
