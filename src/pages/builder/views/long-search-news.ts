import { html, type TemplateResult } from 'lit';
import type { Mode } from '../../../engine/rules/game.js';
import { limitWithSlack } from '../../../engine/settings/settings.js';
import type { PuzzleDesign } from '../design.js';
import type { Editor } from '../editor.js';
import { isFromLongSearch } from '../kept-measure.js';
import { movesText } from '../measure.js';

const UNDER_WAY = 'You can publish now, but the longer search may still find a shorter route.';
/** The element checks a given limit with the default budget, and says so if it finds no route. */
const MAY_BE_DOUBTED =
  'It can be won, though the game may tell readers that its own search found no such route.';

/** What the longer search changed. Empty if there was none. */
export function longSearchOutcome(puzzle: PuzzleDesign, mode: Mode): string {
  if (!isFromLongSearch(puzzle.keptMeasure)) return '';
  const { proven, movesSaved } = puzzle.keptMeasure!;
  if (movesSaved) {
    return `The longer search ${saving(puzzle, mode, movesSaved)}${proven ? '' : ', but found no proof'}.`;
  }
  return proven
    ? 'The longer search proved that no route is shorter.'
    : 'The longer search found no shorter route, and no proof.';
}

function saving({ keptMeasure, slack }: PuzzleDesign, mode: Mode, movesSaved: number): string {
  const { moves } = keptMeasure!;
  const [name, extra] = mode === 'challenge' ? ['limit', slack] : ['route', 0];
  const [before, now] = [movesSaved, 0].map((more) => limitWithSlack(moves.length + more, extra));
  return `cut the ${name} from ${before} to ${movesText(now)}`;
}

/**
 * For an author who has gone on to publish, and cannot see the verdict. A line stays when its search
 * ends, so that the buttons below it hold still.
 */
export function longSearchNews({ design, longSearches }: Editor): TemplateResult[] {
  return design.puzzles.flatMap((puzzle, index) => {
    const news =
      longSearches.progressOf(puzzle) === null ? publishedOutcome(puzzle, design.mode) : UNDER_WAY;
    return news ? html`<p class="long-search-news"><b>Puzzle ${index + 1}:</b> ${news}</p>` : [];
  });
}

function publishedOutcome(puzzle: PuzzleDesign, mode: Mode): string {
  const outcome = longSearchOutcome(puzzle, mode);
  const isBelowFirst = mode === 'challenge' && puzzle.slack < (puzzle.keptMeasure?.movesSaved ?? 0);
  return isBelowFirst ? `${outcome} ${MAY_BE_DOUBTED}` : outcome;
}
