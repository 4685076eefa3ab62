import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { paletteOf } from '../engine/board.js';
import { replay } from '../engine/flood.js';
import { actions } from './actions.js';
import { banner } from './banner.js';
import { board, wave } from './board.js';
import { counters } from './counters.js';
import { history } from './history.js';
import { lesson } from './lesson/lesson.js';
import type { Model } from './model.js';
import { palette } from './palette.js';
import { statusText } from './status.js';
import { sentences } from './text/sentences.js';
import type { Translator } from './text/translator.js';

export function gameView(model: Model): TemplateResult {
  const { t, on, game, position, notice, percent, isWaiting, isLessonOpen } = model;
  // Each notice gets new nodes. Without them a live region is silent, and an animation stays over.
  return html`
    <div class="frame" .style=${`--span:${Math.max(position.width, position.height)}`}>
      <div
        class="game"
        role="group"
        aria-label=${t('name')}
        lang=${t.locale}
        @keydown=${on.key}
        @keyup=${on.key}
      >
        ${counters(model)}
        <div class="stage ${isWaiting ? 'waiting' : game.status}">
          ${board(t, position, t('board'), on.pick, keyed(notice, lastWave(model)))}
          ${banner(model)}
        </div>
        ${palette(model)} ${history(model)}
        <div class="report">
          <p part="status" role="status">${keyed(notice, statusText(model))}</p>
          ${
            percent === undefined
              ? nothing
              : html`<progress aria-label=${t('searching')} max="100" value=${percent}></progress>`
          }
        </div>
        ${actions(model)}
        <p id="keys">${keyHelp(model)}</p>
        ${isLessonOpen ? lesson(model) : nothing}
      </div>
    </div>
  `;
}

function lastWave({ game, notice }: Model): unknown {
  return notice.about === 'move' ? wave(replay(game.puzzle.board, game.history.slice(0, -1))) : '';
}

function keyHelp({ t, game: { puzzle } }: Model): string {
  const colors = paletteOf(puzzle.board).length;
  const digits = colors < 10 ? `1–${colors}` : '1–9, 0';
  return sentences(t('keys', { digits }), puzzle.mode === 'challenge' && t('enterChecks'));
}

/** The cause is for the author, who wrote the attributes in English. */
export function errorView(t: Translator, error: string): TemplateResult {
  return html`
    <p class="game error" part="status" role="status">
      <b lang=${t.locale}>${t('broken')}</b>
      <span lang="en">${error}</span>
    </p>
  `;
}
