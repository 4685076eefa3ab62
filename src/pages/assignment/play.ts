import { render } from 'lit';
import { followFrame, postEvents } from '../embed/frame.js';
import { fitToWidth } from '../shared/fit.js';
import { afterWin } from './after-win.js';
import type { PuzzleSet } from './assignment.js';
import { bar } from './bar.js';
import { focusGame } from './focus-game.js';
import type { Keeper } from './keeper.js';
import { Learner } from './learner.js';
import type { Standing } from './standing.js';
import type { Texts } from './texts.js';

/** Shows the bar and the game. */
export function play(set: PuzzleSet, texts: Texts, keeper: Keeper): void {
  const { symbols, palette } = set;
  const main = document.querySelector('main')!;
  const game = Object.assign(document.createElement('flood-it-5x5'), { symbols, palette });
  const learner = new Learner(set, game);
  let standing: Standing = { warnings: [] };
  let isFitted = false;

  function draw(): void {
    const focused = document.activeElement;
    const controls = keeper.controls(learner, standing);
    render(bar(texts, set, learner, standing, controls), document.querySelector('header')!);
    render(afterWin(texts, learner, keeper), game);
    main.ariaBusy = String(!learner.hasBoard || !isFitted);
    // Another tab's last win takes Hand in and Next puzzle away.
    if (focused && !focused.isConnected) focusGame();
  }

  /** A browser takes a while over its first formatter, which the widget would make in a move. */
  function loadLocales(): void {
    new Intl.NumberFormat();
  }

  function keepProgress(): void {
    keeper.keep(learner, (news) => {
      standing = news;
      draw();
    });
  }

  function addGame(): void {
    main.append(game);
    fitToWidth(game);
  }

  function layOutGame(): void {
    game.getBoundingClientRect();
  }

  function fitGame(): void {
    followFrame(game, keeper.visibleHeight ?? (() => innerHeight));
    isFitted = true;
    draw();
  }

  learner.addEventListener('change', draw);
  postEvents(game);
  draw();

  // In one task these would hold up the course system's page, so each has its own.
  for (const step of [loadLocales, keepProgress, addGame, layOutGame, fitGame]) setTimeout(step);
}
