import { decodeRun } from '../../engine/saved-run.js';
import { EVENT_TYPES } from '../event-types.js';
import { findApi } from './api.js';
import { better, Course, resultOf, type Result } from './course.js';
import { addNoticeLine } from './notices.js';

const RETRY_MS = 3000;

const game = document.querySelector('flood-it-5x5')!;
const tell = addNoticeLine(game);
const api = findApi();

if (api) keepRecord(new Course(api));
else tell('absent');

function keepRecord(course: Course): void {
  let best: Result = 'incomplete';
  let isOpen = false;
  let hasPlayed = false;
  let retry: number | undefined;

  function save(): void {
    clearTimeout(retry);
    retry = undefined;
    try {
      if (!isOpen) {
        const { status, savedRun } = course.open();
        best = better(best, status);
        // If the course system answers late, the run on the screen is the one to keep.
        if (!hasPlayed) game.restore(decodeRun(savedRun));
        isOpen = true;
      }
      best = better(best, resultOf(game.state!));
      course.write(game.state!, best);
      tell(null);
    } catch {
      tell('failed');
      retry = setTimeout(save, RETRY_MS);
    }
  }

  for (const type of EVENT_TYPES) {
    game.addEventListener(type, ({ detail }) => {
      hasPlayed = true;
      best = better(best, resultOf(detail));
      save();
    });
  }
  addEventListener('pagehide', () => {
    // With nothing to send, stay quiet: another tab may have done better since.
    if (retry !== undefined) save();
    course.close();
  });
  // A page that comes back from the browser's cache has ended its session, and needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  save();
}
