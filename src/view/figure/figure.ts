import { html, nothing, type TemplateResult } from 'lit';
import type { Figure } from '../../engine/analysis/figure.js';
import type { Board } from '../../engine/rules/board.js';
import { replay } from '../../engine/rules/flood.js';
import type { Palette } from '../../engine/settings/palette.js';
import type { Presentation } from '../../engine/settings/presentation.js';
import { board, emptyFrame } from '../board/board.js';
import { chip, chipList } from '../status/chips.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Handlers } from '../model.js';
import { frameStyle } from '../frame.js';
import { routeCaption, routeView, stepButtons } from './route.js';
import { liveIf } from '../spoken.js';
import { describeMove, describeRoute } from '../text/sentences.js';
import type { Translator } from '../text/translator.js';

/** All that the view needs to draw a diagram or a replay. */
export interface FigureModel extends Pick<Presentation, 'symbols' | 'highlight'> {
  readonly t: Translator;
  readonly on: Handlers;
  readonly palette: Palette;
  /** Null until it is found. */
  readonly found: Figure | null;
  /** Shown until then. While it is being generated, only its shape is right. */
  readonly draft: Board;
  readonly isGenerating: boolean;
  readonly mode: 'diagram' | 'replay';
  readonly step: number;
  readonly isDisabled: boolean;
  readonly isUsed: boolean;
}

/** A diagram or a replay, standing alone in a page. */
export function figureView(model: FigureModel): TemplateResult {
  const { t, on, symbols, found, draft } = model;
  const figure = found ?? { board: draft, moves: [] };
  return html`
    <div class="sizer figure ${found ? '' : 'waiting'}">
      <div
        class="frame ${symbols}"
        role="figure"
        aria-label=${t('name')}
        aria-disabled=${(model.isDisabled && model.mode === 'replay') || nothing}
        lang=${t.locale}
        .style=${frameStyle(figure.board, model.palette)}
        @keydown=${on.key}
        @keyup=${on.key}
      >
        ${content(model, figure)}
      </div>
    </div>
  `;
}

function content(model: FigureModel, figure: Figure): TemplateResult {
  const { mode, step, highlight, isGenerating } = model;
  if (isGenerating) return html`<div class="${mode}-to-come">${emptyFrame(figure.board)}</div>`;
  return mode === 'diagram' ? diagram(model, figure) : replayView(model, figure, step, highlight);
}

function diagram({ t, highlight, step }: FigureModel, figure: Figure): TemplateResult {
  const moves = figure.moves.slice(0, step);
  const position = replay(figure.board, moves);
  return html`
    <div class="route">
      ${board(t, position, { label: describeMove(t, position), highlight })}
      ${moves.length ? chipList(moves.map((color, index) => chip(t, color, index))) : nothing}
      ${figure.name && html`<b part="caption" .textContent=${describeRoute(t, figure, step)}></b>`}
    </div>
  `;
}

export function replayView(
  { t, on, isUsed }: Pick<FigureModel, 't' | 'on' | 'isUsed'>,
  { board, moves, name }: Figure,
  step: number,
  highlight?: ReadonlySet<number>,
): TemplateResult {
  const route = { name: t(name ?? 'moves'), moves, highlight };
  return html`
    <div data-keys=${KEY_ZONES.lesson}>
      <div class="replay" tabindex="-1" data-keys=${KEY_ZONES.replay}>
        ${routeView(t, board, route, step)} ${stepButtons(t, on, step, moves.length)}
        <p class="captions" part="caption" aria-live=${liveIf(isUsed)}>
          ${routeCaption(t, board, route, step)}
        </p>
      </div>
    </div>
  `;
}
