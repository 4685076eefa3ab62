import { html, nothing, type TemplateResult } from 'lit';
import { MAX_STRIKES } from '../engine/game.js';
import { afterDrawing } from './after-drawing.js';
import { button, buttonRow } from './button.js';
import { replayView } from './figure.js';
import { bringIntoView } from './focus.js';
import { KEY_ZONES } from './key-zone.js';
import type { Daily, Model } from './model.js';
import { heading, paragraph } from './paragraph.js';

export function dailyRow(model: Model, daily: Daily): TemplateResult {
  const { t, on, game, notice, isYesterdayOpen } = model;
  const isOver = game.status !== 'playing';
  const share = (): unknown => isOver && on.act({ type: 'share', text: shareText(model, daily) });
  return html`
    <div class="daily">
      <div class="day">
        ${heading(dateText(model, daily))} ${daily.record && paragraph(t('record', daily.record))}
      </div>
      ${buttonRow(
        button(t('yesterday'), (event) => on.press('yesterday', event), {
          isExpanded: isYesterdayOpen,
        }),
        button(t('share'), share, { name: 'share', isDisabled: !isOver, isDue: true }),
      )}
    </div>
    ${notice.about === 'copy' ? textToCopy(model, daily) : nothing}
  `;
}

export function yesterdayView({ t, on, yesterday, step }: Model): TemplateResult {
  return html`
    <div class="lesson" ${afterDrawing([yesterday], bringIntoView)}>
      ${heading(t(yesterday ? 'yesterdaysSolution' : 'searching'))}
      ${yesterday && replayView(t, on, yesterday, step)}
    </div>
  `;
}

function textToCopy(model: Model, daily: Daily): TemplateResult {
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

function dateText({ t }: Model, { date }: Daily): string {
  return new Date(date).toLocaleDateString(t.locale, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** It holds counts alone, which give away nothing of the route. */
function shareText(model: Model, daily: Daily): string {
  const { t, game } = model;
  const line = (name: string, value: string | number): string => t('labelled', { name, value });
  return [
    line(
      `Flood-It, ${dateText(model, daily)}`,
      t(game.status === 'complete' ? 'complete' : 'deadlock'),
    ),
    line(t('moves'), `${game.history.length} / ${game.puzzle.limit}`),
    line(t('strikes'), `${game.strikes} / ${MAX_STRIKES}`),
    line(t('tried'), daily.tried),
    location.href,
  ].join('\n');
}
