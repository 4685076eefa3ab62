import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../controls/button.js';
import { replayView } from '../figure/figure.js';
import { icon } from '../icons.js';
import type { Daily, Model } from '../model.js';
import { panel } from '../panel.js';
import { shareButtons } from './share.js';

/** It parts the record's figures. A screen reader would say "middle dot". */
const DOT = '·';

/** A challenge always has this row. Practice has it only to offer a new day's puzzle. */
export function dailyRow(model: Model): unknown {
  const { t, game, daily, staleDate, isWaiting } = model;
  const date = daily?.date ?? staleDate;
  if (!date) return nothing;
  // An ending has these in its row of buttons. After Restart they stay within reach here.
  const canShare = !!daily?.day.won && game.status === 'playing' && !isWaiting;
  const dateText = t.date(date, { weekday: 'short', month: 'short', day: 'numeric' });
  // A row that gains or loses buttons is drawn anew, or the others would count as a layout shift.
  return keyed(
    canShare,
    html`
      <div class="daily ${canShare ? 'crowded' : ''}">
        <div class="day">
          <time datetime=${date} .textContent="${dateText} "></time>
          ${daily && record(model, daily)}
        </div>
        ${canShare ? shareButtons(model, ['icon', 'icon']) : nothing} ${otherDay(model, canShare)}
      </div>
    `,
  );
}

/** Yesterday's solution, or once this puzzle is itself an old one, today's puzzle. */
function otherDay({ t, on, isYesterdayOpen, staleDate }: Model, isCrowded: boolean): unknown {
  const name = staleDate ? 'today' : 'yesterday';
  const options = staleDate ? { name } : { isExpanded: isYesterdayOpen };
  // Beside Share and Copy, its label would leave the streak no room.
  const isIcon = isCrowded && !staleDate;
  return keyed(
    name,
    button(t(name), (event) => on.press(name, event), {
      look: isIcon ? 'icon' : 'plain',
      icon: isIcon ? 'calendar' : 'forward',
      ...options,
    }),
  );
}

/** It lights up once the day is won. */
function record({ t }: Model, { record, day }: Daily): unknown {
  if (!record) return nothing;
  const parts = t('record', { ...record }).split(new RegExp(`(${DOT})`));
  return html`
    <p class="record ${day.won ? 'lit own-colors' : ''}">
      ${icon('drop')}
      <span
        >${parts.map((part) => html`<span aria-hidden=${part === DOT || nothing} .textContent=${part}></span>`)}</span
      >
    </p>
  `;
}

export function yesterdayView(model: Model): TemplateResult {
  const { t, on, yesterday, yesterdayStep, staleDate } = model;
  const title = t(yesterday ? 'yesterdaysSolution' : 'searching');
  // Today has taken the place of the button that opened it, and would close it.
  const closer = staleDate
    ? button(t('close'), (event) => on.press('yesterday', event), { look: 'icon', icon: 'cross' })
    : nothing;
  return panel(title, yesterday && replayView(model, yesterday, yesterdayStep), closer);
}
