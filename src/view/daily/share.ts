import { html, type TemplateResult } from 'lit';
import type { Day } from '../../engine/saved/days.js';
import { afterDrawing } from '../after-drawing.js';
import { button, type ButtonOptions } from '../controls/button.js';
import { bringIntoView } from '../focus.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Daily, Model } from '../model.js';

type Look = ButtonOptions['look'];

/** The shared row of symbols must fit one line of a phone's message. */
const MOST_OF_A_SYMBOL = 5;

/** Share, and Copy beside it, since a desktop's share sheet often cannot copy. */
export function shareButtons(model: Model, looks: [Look, Look]): TemplateResult[] {
  const { t, on } = model;
  const send = (type: 'share' | 'copy') => () =>
    on.perform({ type, textOf: (daily) => shareText(model, daily) });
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
      rows="5"
      aria-label=${model.t('share')}
      data-keys=${KEY_ZONES.lesson}
      .value=${shareText(model, daily)}
      ${afterDrawing([true], select)}
    ></textarea>
  `;
}

/** The day's first win, or else its deadlock. It holds counts alone, which give away no route. */
function shareText({ t, game, shareAddress }: Model, { date, day, record }: Daily): string {
  const limit = game.puzzle.limit!;
  const name = t(day.won ? 'complete' : 'deadlock');
  const moves = day.won ? day.moves : game.history.length;
  // A win from before the limit was lowered has no count to set against it.
  const value =
    moves && !(day.won && moves > limit) && `${t.number(moves)} ${t('ofMoves', { count: limit })}`;
  const outcome = value ? t('labelled', { name, value }) : name;
  return [
    `Flood-It, ${t.date(date, { dateStyle: 'medium' })}`,
    record?.streak ? `${outcome} · ${t('streak', { count: record.streak })}` : outcome,
    symbolsOf(day, limit),
    shareAddress(),
  ]
    .filter(Boolean)
    .join('\n');
}

/** A wave for each limit's worth of moves tried, a cross for each strike, and how the day ended. */
function symbolsOf({ tried, strikes = 0, won }: Day, limit: number): string {
  const row = (symbol: string, count: number): string =>
    symbol.repeat(Math.min(count, MOST_OF_A_SYMBOL));
  return row('🌊', Math.ceil(tried / limit)) + row('❌', strikes) + (won ? '🏆' : '🔒');
}
