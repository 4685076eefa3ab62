import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../controls/button.js';
import { replayView } from '../figure/figure.js';
import { icon } from '../icons.js';
import type { Daily, Model } from '../model.js';
import { panel } from '../panel.js';
import { shareButtons } from './share.js';

export function dailyRow(model: Model, daily: Daily): unknown {
  const { t, game, isWaiting } = model;
  // An ending has these in its row of buttons. After Restart they stay within reach here.
  const canShare = daily.day.won && game.status === 'playing' && !isWaiting;
  const date = t.date(daily.date, { weekday: 'short', month: 'short', day: 'numeric' });
  // A row that gains or loses buttons is drawn anew, or the others would count as a layout shift.
  return keyed(
    canShare,
    html`
      <div class="daily">
        <div class="day">
          <time datetime=${daily.date} .textContent="${date} "></time>
          ${record(model, daily)}
        </div>
        ${canShare ? shareButtons(model, daily, ['icon', 'icon']) : nothing} ${otherDay(model)}
      </div>
    `,
  );
}

/** Yesterday's solution, or once this puzzle is itself an old one, today's puzzle. */
function otherDay({ t, on, isYesterdayOpen, isNewDayOffered }: Model): unknown {
  const name = isNewDayOffered ? 'today' : 'yesterday';
  const options = isNewDayOffered ? { name } : { isExpanded: isYesterdayOpen };
  return keyed(
    name,
    button(t(name), (event) => on.press(name, event), {
      look: 'plain',
      icon: 'forward',
      ...options,
    }),
  );
}

/** It lights up once the day is won. */
function record({ t }: Model, { record, day }: Daily): unknown {
  if (!record) return nothing;
  return html`
    <p class="record ${day.won ? 'lit own-colors' : ''}">
      ${icon('drop')}
      <span .textContent=${t('record', record)}></span>
    </p>
  `;
}

export function yesterdayView({ t, on, yesterday, yesterdayStep }: Model): TemplateResult {
  const title = t(yesterday ? 'yesterdaysSolution' : 'searching');
  return panel(title, yesterday && replayView(t, on, yesterday, yesterdayStep));
}
