import { html, nothing, type TemplateResult } from 'lit';
import { replay } from '../engine/rules/flood.js';
import { actions } from './controls/actions.js';
import { afterDrawing } from './after-drawing.js';
import { board, emptyFrame } from './board/board.js';
import { counters } from './status/counters.js';
import { cueLine } from './status/cue.js';
import { dailyRow, yesterdayView } from './daily/daily.js';
import { bringIntoView } from './focus.js';
import { lesson } from './lesson/lesson.js';
import type { Model } from './model.js';
import { hasJustEnded, hasJustStruck } from './moments.js';
import { hasTwoRows, palette } from './controls/palette.js';
import { prompt } from './controls/prompt.js';
import { frameStyle } from './frame.js';
import { statusArea } from './status/status-area.js';
import { textToCopy } from './daily/share.js';
import { track } from './status/track.js';
import type { Wave } from './board/water.js';
import { winMap } from './ending/win-map.js';

/** The styles place the parts. Their order here is the order for Tab and for screen readers. */
export function gameView(model: Model): TemplateResult {
  const { t, on, game, position, notice, daily, symbols } = model;
  const isPlaying = game.status === 'playing';
  // What has just changed may be out of the window: the board, or the buttons under an ending.
  const showChange = (element: Element): void => {
    if (notice.about === 'rewind') bringIntoView(element);
    else if (hasJustEnded(model)) bringIntoView(element.querySelector('.actions')!);
  };

  return html`
    <div class="sizer">
      <div
        class="frame ${symbols}"
        role="group"
        aria-label=${t('name')}
        aria-disabled=${model.isDisabled || nothing}
        lang=${t.locale}
        tabindex="-1"
        .style=${frameStyle(position, model.palette)}
        @keydown=${on.key}
        @keyup=${on.key}
        @focusin=${on.focusIn}
        @focusout=${on.focusOut}
        @pointerdown=${on.pointerDown}
      >
        <div class="game ${arrangementOf(model)}" ${afterDrawing([notice], showChange)}>
          ${counters(model)} ${stage(model)} ${isPlaying ? palette(model) : nothing}
          ${statusArea(model)} ${actions(model)} ${prompt(model)} ${dailyRow(model)} ${track(model)}
          ${cueLine(model)}
        </div>
        ${daily && notice.about === 'copy' ? textToCopy(model, daily) : nothing}
        ${model.isLessonOpen ? lesson(model) : nothing}
        ${model.isYesterdayOpen ? yesterdayView(model) : nothing}
      </div>
    </div>
  `;
}

/** What the layout makes room for. */
function arrangementOf({ game, daily, staleDate }: Model): string {
  return `${hasTwoRows(game.puzzle.board) ? 'many-colors' : ''} ${daily || staleDate ? 'is-daily' : ''}`;
}

function stage(model: Model): TemplateResult {
  const { t, on, game, position, isWaiting } = model;
  const options = {
    label: t('board'),
    onPick: on.pick,
    wave: waveOf(model),
    highlight: model.highlight,
    overlay: winMap(model),
  };
  return html`
    <div class="stage ${isWaiting ? 'waiting' : game.status} ${momentOf(model)}">
      ${model.isGenerating ? emptyFrame(position) : board(t, position, options)}
    </div>
  `;
}

function waveOf({ game, notice }: Model): Wave | undefined {
  if (notice.about !== 'move') return undefined;
  return { before: replay(game.puzzle.board, game.history.slice(0, -1)), key: game };
}

/** What has just happened on the board, for the styles to animate. */
function momentOf(model: Model): string {
  if (model.game.status === 'complete') return hasJustEnded(model) ? 'just-won' : '';
  return hasJustStruck(model) ? 'struck' : '';
}
