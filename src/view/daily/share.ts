import { html, type TemplateResult } from 'lit';
import { afterDrawing } from '../after-drawing.js';
import { button, type ButtonOptions } from '../controls/button.js';
import { bringIntoView } from '../focus.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Daily, Model } from '../model.js';

type Look = ButtonOptions['look'];

/** Share, and Copy beside it, since a desktop's share sheet often cannot copy. */
export function shareButtons(model: Model, daily: Daily, looks: [Look, Look]): TemplateResult[] {
  const { t, on } = model;
  const send = (type: 'share' | 'copy') => () =>
    on.perform({ type, text: shareText(model, daily) });
  return [
    button(t('share'), send('share'), { name: 'share', icon: 'share', look: looks[0] }),
    button(t('copyResult'), send('copy'), { name: 'copy', icon: 'copy', look: looks[1] }),
  ];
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

/** The day's first win, or else its deadlock. It holds counts alone, which give away no route. */
function shareText({ t, game, shareAddress }: Model, { date, day }: Daily): string {
  const line = (name: string, value?: string | number): string[] =>
    value === undefined ? [] : [t('labelled', { name, value })];
  const moves = day.won ? day.moves : game.history.length;
  return [
    line(
      `Flood-It, ${t.date(date, { dateStyle: 'medium' })}`,
      t(day.won ? 'complete' : 'deadlock'),
    ),
    line(t('moves'), moves && `${moves} / ${game.puzzle.limit}`),
    line(t('strikesInAll'), day.strikes),
    line(t('tried'), day.tried),
    shareAddress(),
  ]
    .flat()
    .join('\n');
}
