import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Cue, Model } from '../model.js';
import { waysOn } from '../ending/result.js';
import { arrivalText } from './message.js';
import { describeStreak, sentences } from '../text/sentences.js';

/**
 * For screen readers alone. It is a live region and not the focused button's description, since
 * in Chromium a description that has changed is spoken twice.
 */
export function cueLine(model: Model): TemplateResult {
  const { cue } = model;
  const draw = (): unknown =>
    cue ? keyed(cue, html`<span .textContent=${cueText(model, cue)}></span>`) : nothing;
  // It is worded once: what happens afterwards is for the status line to say.
  return html`<div class="cue spoken" aria-live="polite">${guard([cue], draw)}</div>`;
}

function cueText(model: Model, { about }: Cue): string {
  const { t, game, cursor } = model;
  if (about === 'cursor') return t.color(cursor);
  // An ending's card has said how the run stands.
  if (game.status !== 'playing') return waysOn(model);
  // From inside a toolbar, Orca leaves out the name of the group around it.
  return sentences(
    `${t('name')}.`,
    dailyText(model),
    model.isDisabled ? t('disabled') : arrivalText(model),
  );
}

function dailyText({ t, daily }: Model): string {
  if (!daily) return '';
  const date = t.date(daily.date, { month: 'long', day: 'numeric' });
  return sentences(t('dailyOf', { date }), describeStreak(t, daily));
}
