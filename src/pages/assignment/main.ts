import { render } from 'lit';
import '../../index.js';
import { followFrame, postEvents } from '../embed/frame.js';
import { fitToWidth } from '../shared/fit.js';
import '../shared/languages.js';
import { afterWin } from './after-win.js';
import type { Assignment } from './assignment.js';
import { bar } from './bar.js';
import { keepInBrowser } from './browser-keeper.js';
import { keepInCourse } from './course-keeper.js';
import { focusGame } from './focus-game.js';
import { Learner } from './learner.js';
import type { Standing } from './standing.js';
import { textsIn } from './texts.js';

/** A course system's frame is about as tall as the window, but starts this far down in it. */
const COURSE_HEADER = 266;
const LEAST_HEIGHT = 400;

const assignment = JSON.parse(document.getElementById('assignment')!.textContent) as Assignment;
const main = document.querySelector('main')!;
const game = Object.assign(document.createElement('flood-it-5x5'), { symbols: assignment.symbols });
const texts = textsIn(document.documentElement.lang);
const learner = new Learner(assignment, game);
let standing: Standing = { warnings: [] };
let isFitted = false;

function draw(): void {
  const focused = document.activeElement;
  render(bar(texts, assignment, learner, standing), document.querySelector('header')!);
  render(afterWin(texts, learner), game);
  main.ariaBusy = String(!learner.hasBoard || !isFitted);
  // Another tab's last win takes Hand in and Next puzzle away.
  if (focused && !focused.isConnected) focusGame();
}

/** A browser takes a while over its first formatter, which the widget would make as it draws. */
function loadLocales(): void {
  new Intl.NumberFormat();
}

function keepProgress(): void {
  const keep = assignment.keeper === 'course' ? keepInCourse : keepInBrowser;
  keep(learner, assignment, (news) => {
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
  const isInCourseFrame = assignment.keeper === 'course' && parent !== window;
  followFrame(game, () =>
    isInCourseFrame ? Math.max(LEAST_HEIGHT, innerHeight - COURSE_HEADER) : innerHeight,
  );
  isFitted = true;
  draw();
}

learner.addEventListener('change', draw);
postEvents(game);
draw();

// In one task these would hold up the course system's page, so each has its own.
for (const step of [loadLocales, keepProgress, addGame, layOutGame, fitGame]) setTimeout(step);
