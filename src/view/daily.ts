import { html, nothing, type TemplateResult } from 'lit';
import { MAX_STRIKES } from '../engine/game.js';
import { afterDrawing } from './after-drawing.js';
import { button } from './button.js';
import { replayView } from './figure.js';
import { bringIntoView } from './focus.js';
import { icon } from './icons.js';
import { KEY_ZONES } from './key-zone.js';
import type { Daily, Model } from './model.js';

export function dailyRow(model: Model, daily: Daily): TemplateResult {
  const { t, on, isYesterdayOpen } = model;
  const date = dateText(model, daily, { weekday: 'short', month: 'short', day: 'numeric' });
  return html`
    <div class="daily">
      <div class="day">
        <time datetime=${daily.date} .textContent="${date} "></time>
        ${record(model, daily)}
      </div>
      ${button(t('yesterday'), (event) => on.press('yesterday', event), {
        look: 'plain',
        icon: 'forward',
        isExpanded: isYesterdayOpen,
      })}
    </div>
  `;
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

export function shareButton(model: Model, daily: Daily, look: 'pill' | 'solid'): TemplateResult {
  const share = (): void => model.on.act({ type: 'share', text: shareText(model, daily) });
  return button(model.t('share'), share, { name: 'share', icon: 'share', look });
}

export function yesterdayView({ t, on, yesterday, step }: Model): TemplateResult {
  const title = t(yesterday ? 'yesterdaysSolution' : 'searching');
  return html`
    <div
      class="lesson ${yesterday ? '' : 'unready'}"
      id="opened"
      role="group"
      aria-label=${title}
      tabindex="-1"
      data-keys=${KEY_ZONES.lesson}
      ${afterDrawing([true], bringIntoView)}
    >
      <h2 .textContent=${title}></h2>
      ${yesterday && replayView(t, on, yesterday, step)}
    </div>
  `;
}

export function textToCopy(model: Model, daily: Daily): TemplateResult {
  const select = (field: Element): void => {
    (field as HTMLTextAreaElement).select();
    bringIntoView(field);
  };
  return html`
    <textarea
      readonly
      rows="6"
      aria-label=${model.t('share')}
      data-keys=${KEY_ZONES.lesson}
      .value=${shareText(model, daily)}
      ${afterDrawing([true], select)}
    ></textarea>
  `;
}

function dateText({ t }: Model, { date }: Daily, format: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(t.locale, { ...format, timeZone: 'UTC' });
}

/** It holds counts alone, which give away nothing of the route. */
function shareText(model: Model, daily: Daily): string {
  const { t, game } = model;
  const line = (name: string, value: string | number): string => t('labelled', { name, value });
  return [
    line(
      `Flood-It, ${dateText(model, daily, { dateStyle: 'medium' })}`,
      t(game.status === 'complete' ? 'complete' : 'deadlock'),
    ),
    line(t('moves'), `${game.history.length} / ${game.puzzle.limit}`),
    line(t('strikes'), `${game.strikes} / ${MAX_STRIKES}`),
    line(t('tried'), daily.day.tried),
    location.href,
  ].join('\n');
}
