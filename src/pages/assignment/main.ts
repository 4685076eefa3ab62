import { render } from 'lit';
import '../../index.js';
import { followFrame, postEvents } from '../embed/frame.js';
import '../languages.js';
import type { Assignment } from './assignment.js';
import { bar } from './bar.js';
import { keepInBrowser, keepInCourse, type Standing } from './keepers.js';
import { Learner } from './learner.js';
import { textsIn } from './texts.js';

/** A course system's frame is about as tall as the window, but starts this far down in it. */
const COURSE_HEADER = 266;
const LEAST_HEIGHT = 400;

const assignment = JSON.parse(document.getElementById('assignment')!.textContent) as Assignment;
const game = document.querySelector('flood-it-5x5')!;
const texts = textsIn(document.documentElement.lang);
const learner = new Learner(assignment, game);
let standing: Standing = { warnings: [] };

function draw(): void {
  render(bar(texts, learner, standing), document.querySelector('header')!);
}

learner.addEventListener('change', draw);
draw();

if (assignment.keeper === 'browser') keepInBrowser(learner);
if (assignment.keeper === 'course') {
  keepInCourse(learner, assignment.mode, (news) => {
    standing = news;
    draw();
  });
}

const isInCourseFrame = assignment.keeper === 'course' && parent !== window;
postEvents(game);
followFrame(game, () =>
  isInCourseFrame ? Math.max(LEAST_HEIGHT, innerHeight - COURSE_HEADER) : innerHeight,
);
