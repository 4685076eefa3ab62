import { unsafeCSS } from 'lit';
import { actionStyles } from './actions.js';
import { boardStyles } from './board.js';
import { buttonStyles } from './buttons.js';
import { chartStyles } from './chart.js';
import { colorStyles } from './colors.js';
import { counterStyles } from './counters.js';
import { dailyStyles } from './daily.js';
import { frameStyles } from './frame.js';
import { layoutStyles } from './layout.js';
import { lessonStyles } from './lesson.js';
import { motionStyles } from './motion.js';
import { paletteStyles } from './palette.js';
import { promptStyles } from './prompt.js';
import { reportStyles } from './report.js';
import { resultStyles } from './result.js';
import { routeStyles } from './route.js';
import { rulesStyles } from './rules.js';
import { symbolStyles } from './symbol.js';
import { themeStyles } from './theme.js';
import { trackStyles } from './track.js';
import { winMapStyles } from './win-map.js';

const sections = [
  frameStyles,
  layoutStyles,
  buttonStyles,
  actionStyles,
  counterStyles,
  boardStyles,
  symbolStyles,
  trackStyles,
  paletteStyles,
  promptStyles,
  reportStyles,
  resultStyles,
  winMapStyles,
  rulesStyles,
  dailyStyles,
  lessonStyles,
  routeStyles,
  chartStyles,
  motionStyles,
  colorStyles,
  themeStyles,
];

/** One sheet, since a browser goes through each of a root's sheets for every tile that it styles. */
export const styles = unsafeCSS(sections.join(''));
