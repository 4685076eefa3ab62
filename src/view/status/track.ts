import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { afterDrawing } from '../after-drawing.js';
import { chip, chipList, type ChipOptions } from './chips.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Model } from '../model.js';

/** Up to this many slots have room for their numbers. */
const MOST_NUMBERED = 12;
/** With more slots than this, the moves scroll over a gauge. */
const MOST_SLOTS = 24;
/** More moves than this may not fit the narrowest widget's scrolling track. */
const ALWAYS_FITS = 8;
/** Room for a few moves before the one that is scrolled to, in pixels. */
const LEAD_IN = 60;

/** One row that shows the limit and the moves played. */
export function track(model: Model): TemplateResult {
  const { t, game, losingMove, isWaiting } = model;
  const played = game.history.length;
  const limit = isWaiting ? null : game.puzzle.limit;
  const slots =
    limit !== null && Math.max(limit, played) <= MOST_SLOTS ? Math.max(limit, played) : 0;

  // A row that scrolls has to be a tab stop, or a keyboard could not scroll it.
  const scrolls = !slots && played > ALWAYS_FITS;
  const showLosingOrNewest = (row: Element): void => {
    const shown = scrolls && row.querySelectorAll('li')[losingMove ?? played - 1];
    if (shown) row.scrollLeft = shown.offsetLeft - LEAD_IN;
  };
  const chips = game.history.map((color, index) => chip(t, color, index, markOf(model, index)));
  const moves = played
    ? chipList(chips)
    : html`<p class=${limit ? 'spoken' : 'no-moves'} .textContent=${t('noMoves')}></p>`;

  // Slots that narrow to make room are drawn anew, or they would count as a layout shift.
  return html`
    <div class="track ${slots ? 'slotted' : 'scrolling'}" .style="--slots:${slots}">
      <div
        class="history"
        part="history"
        role="group"
        aria-label=${t('history')}
        tabindex=${scrolls ? 0 : -1}
        data-keys=${ifDefined(scrolls ? KEY_ZONES.scroller : undefined)}
        ${afterDrawing([game.history, losingMove], showLosingOrNewest)}
      >
        ${keyed(slots, [moves, emptySlots(model, slots)])}
      </div>
      ${!slots && limit ? gauge(played / limit) : nothing}
    </div>
  `;
}

function markOf({ t, game, losingMove }: Model, index: number): ChipOptions {
  const { mode, limit } = game.puzzle;
  if (index === losingMove) return { kind: 'marked', note: t('losingMove') };
  if (mode === 'practice' || game.history.length <= limit) return {};
  if (index >= limit) return { kind: 'over', note: t('overLimit') };
  return index === limit - 1 ? { kind: 'at-limit' } : {};
}

/** A slot that has been played is left out, and the others stay as they are. */
function emptySlots({ t, game }: Model, slots: number): unknown[] {
  const played = game.history.length;
  return Array.from({ length: slots }, (_, index) =>
    index < played
      ? nothing
      : html`
          <i
            class="slot ${index === played && game.status === 'playing' ? 'next' : ''}"
            aria-hidden="true"
            data-number=${slots <= MOST_NUMBERED ? t.number(index + 1) : ''}
          ></i>
        `,
  );
}

function gauge(spent: number): TemplateResult {
  return html`<div class="gauge ${spent > 1 ? 'overrun' : ''}" .style="--spent:${spent}"></div>`;
}
