import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { gameIdOf } from '../../../engine/notation/game-id.js';
import { givesNames, readPalette } from '../../../engine/settings/palette.js';
import type { PuzzleSet } from '../../assignment/assignment.js';
import type { Result } from '../../assignment/progress.js';
import { icon } from '../../shared/icons.js';
import { translatorFor } from '../../shared/languages.js';
import { outcomeOf } from '../rows.js';
import type { Look, ViewState } from '../view-state.js';

/** It has a place of its own, so that the table holds still. */
export function replayPanel(set: PuzzleSet, { chosen }: ViewState, look: Look): TemplateResult {
  if (!chosen)
    return html`<aside class="replay empty" aria-label="Replay">
      Choose a cell to see its board.
    </aside>`;

  const { row, puzzle } = chosen;
  const result = row.results[puzzle];
  const { tried, struck, route } = result.attempt;
  const palette = readPalette(set.palette);
  // Ids read the same in every language, but an author's names may be digits.
  const moves = givesNames(palette) ? route.map(translatorFor(set.lang, palette).letter) : route;
  const close = (): void => {
    document.querySelector<HTMLElement>('.mark[aria-current=true]')?.focus();
    look({ chosen: null });
  };
  const figure = html`<flood-it-5x5
    mode=${route.length ? 'replay' : 'diagram'}
    lang=${set.lang}
    symbols=${set.symbols}
    palette=${set.palette}
    board=${gameIdOf({ board: result.puzzle.board })}
    moves=${moves.join(' ')}
  ></flood-it-5x5>`;

  return html`
    <aside
      class="replay"
      aria-labelledby="replay-title"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
    >
      <h2 id="replay-title" tabindex="-1"><bdi>${row.name}</bdi>, puzzle ${puzzle + 1}</h2>
      <button class="close" aria-label="Close" @click=${close}>${icon('cross')}</button>
      <p class="facts">
        <span><b>${outcomeOf(result)}</b> ${inMoves(result)}</span>
        <span><b>${tried}</b> ${tried === 1 ? 'move' : 'moves'} tried</span>
        <span><b>${struck}</b> ${struck === 1 ? 'strike' : 'strikes'}</span>
      </p>
      ${keyed(result, figure)}
    </aside>
  `;
}

function inMoves({ puzzle: { limit }, attempt: { wonIn }, isWon }: Result): unknown {
  if (!wonIn) return nothing;
  if (!isWon) return `${wonIn} moves, over the limit of ${limit}`;
  return limit ? `in ${wonIn} of ${limit} moves` : `in ${wonIn} moves`;
}
