import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { replay } from '../engine/flood.js';
import { actions } from './actions.js';
import { banner } from './banner.js';
import { board, spanOf, wave } from './board.js';
import { counters } from './counters.js';
import { dailyRow, yesterdayView } from './daily.js';
import { history } from './history.js';
import { lesson } from './lesson/lesson.js';
import type { Model } from './model.js';
import { palette } from './palette.js';
import { rules } from './rules.js';
import { statusText } from './status.js';
import type { Translator } from './text/translator.js';

export function gameView(model: Model): TemplateResult {
  const { t, on, game, position, notice, daily, isWaiting, isLessonOpen, isYesterdayOpen } = model;
  return html`
    <div class="sizer">
      <div
        class="frame"
        role="group"
        aria-label=${t('name')}
        lang=${t.locale}
        tabindex="-1"
        .style="--span:${spanOf(position)}"
        @keydown=${on.key}
        @keyup=${on.key}
        @pointerdown=${on.pointerDown}
        @click=${{ handleEvent: on.anyClick, capture: true }}
      >
        <div class="game">
          ${counters(model)}
          <div class="stage ${isWaiting ? 'waiting' : game.status}">
            ${board(t, position, t('board'), on.pick, keyed(notice, lastWave(model)))}
            ${banner(model)}
          </div>
          <div class="controls">
            ${palette(model)} ${report(model)} ${actions(model)} ${daily && dailyRow(model, daily)}
            <div class="foot">${history(model)} ${rules(model)}</div>
          </div>
        </div>
        ${isLessonOpen ? lesson(model) : nothing}
        ${isYesterdayOpen ? yesterdayView(model) : nothing}
      </div>
    </div>
  `;
}

function lastWave({ game, notice }: Model): unknown {
  return notice.about === 'move' ? wave(replay(game.puzzle.board, game.history.slice(0, -1))) : '';
}

function report(model: Model): TemplateResult {
  const { t, notice, percent } = model;
  // Each notice gets a new node. Without one, a live region is silent on a repeated message.
  const message = keyed(notice, html`<span .textContent=${statusText(model)}></span>`);
  return html`
    <div class="report">
      <p part="status" role="status">${message}</p>
      ${
        percent === undefined
          ? nothing
          : html`<progress aria-label=${t('searching')} max="100" value=${percent}></progress>`
      }
    </div>
  `;
}

/** The cause is for the author, who wrote the attributes in English. */
export function errorView(t: Translator, error: string): TemplateResult {
  return html`
    <div class="sizer">
      <p class="frame error" part="status" role="status">
        <b lang=${t.locale} .textContent="${t('broken')} "></b>
        <span lang="en" .textContent=${error}></span>
      </p>
    </div>
  `;
}
