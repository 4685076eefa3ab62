import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { judge, scoreOf } from '../../engine/rules/game.js';
import { confetti, deadlockFace, medal } from './emblems.js';
import type { Model, Notice } from '../model.js';
import { liveIf, repeatMark } from '../spoken.js';
import { lessonNews, limitWarning } from '../status/message.js';
import { describeSolution, describeStreak, sentences } from '../text/sentences.js';

interface Ending {
  readonly headline: string;
  readonly detail: string;
}

/** An ending's card, which takes the place of the palette and the status line. */
export function result(model: Model): TemplateResult {
  const { t, game, notice, hasHostButton } = model;
  const isWon = game.status === 'complete';
  const isPractice = game.puzzle.mode === 'practice';
  const { headline, detail } = isPractice ? practice(model) : isWon ? win(model) : deadlock(model);
  const note = sentences(answerTo(model), ...notice.asides.map((key) => t(key)));

  return html`
    <div
      class="card ${isWon ? 'won own-colors' : 'lost'} ${isPractice && hasHostButton ? 'short' : ''}"
      id="result"
      part="result"
      role="group"
      tabindex="0"
      aria-label=${t('labelled', { name: headline, value: sentences(detail, isWon && describeStreak(t, model.daily)) })}
    >
      ${isWon ? [html`<div class="rays">${confetti(game.puzzle.board)}</div>`, medal()] : deadlockFace()}
      <p class="verdict" part="status" dir="auto">
        ${keyed(detail, html`<strong>${withSmallWords(headline)}</strong><span .textContent=" ${detail}"></span>`)}
        <span aria-live=${liveIf(model.isUsed)}
          >${keyed(notice, note ? noteView(note, notice) : nothing)}</span
        >
      </p>
    </div>
  `;
}

/** It has a live region of its own, or the whole card would be spoken with it. */
function noteView(note: string, notice: Notice): TemplateResult {
  return html`<b class="note" role="none" .textContent=" ${note}${repeatMark(notice)}"></b>`;
}

/** In "1,000 points" the number is large and the word small. With no number, all of it is large. */
function withSmallWords(headline: string): TemplateResult {
  const [, before, large, after] = /^(\D*)(\d(?:.*\d)?)(\D*)$/.exec(headline) ?? [
    '',
    '',
    headline,
    '',
  ];
  return html`<small .textContent=${before}></small><span .textContent=${large}></span
    ><small .textContent=${after}></small>`;
}

function win({ t, game, solution }: Model): Ending {
  const count = game.history.length;
  const isMinimum = solution?.proven && solution.lowerBound === count;
  return {
    headline: t('points', { count: scoreOf(game) }),
    detail: t(isMinimum ? 'wonInMinimum' : 'wonIn', { count }),
  };
}

function practice({ t, game, solution }: Model): Ending {
  const count = game.history.length;
  const headline = `${t.number(count)} ${t('movesMade', { count })}`;
  if (!solution) return { headline, detail: t('searching') };
  const isOptimal = count === solution.lowerBound;
  return { headline, detail: isOptimal ? t('isOptimal') : describeSolution(t, solution) };
}

function deadlock(model: Model): Ending {
  const { t, game, position, solution } = model;
  const limit = game.puzzle.limit!;
  const cause =
    judge(game) === 'unsolved'
      ? t('tilesShort', { count: position.tiles.length - position.region.length })
      : t('movesOver', { count: game.history.length - limit });
  const isKnownPossible = solution && solution.moves.length <= limit;
  return {
    headline: t('deadlock'),
    detail: sentences(
      cause,
      limitWarning(model),
      isKnownPossible && t('canBeDone', { count: solution.moves.length }),
    ),
  };
}

/** What still works in a run that has ended. */
export function waysOn({ t, game, hasHostButton, daily, isDisabled }: Model): string {
  if (isDisabled) return t('disabled');
  if (game.puzzle.mode === 'practice') return t('undoOrRestart');
  return t(hasHostButton || daily ? 'ended' : 'onlyRestart');
}

/** The answer to whatever the player has done since the ending. */
function answerTo(model: Model): string {
  const { t, notice } = model;
  switch (notice.about) {
    case 'ended':
      return waysOn(model);
    case 'new-day':
      return t('newDay');
    case 'copied':
    case 'copy':
      return t(notice.about);
    case 'lesson':
      return model.lesson ? '' : lessonNews(model);
    default:
      return '';
  }
}
