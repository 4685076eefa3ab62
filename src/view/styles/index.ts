import { unsafeCSS } from 'lit';
import { bannerStyles } from './banner.js';
import { boardStyles } from './board.js';
import { buttonStyles } from './buttons.js';
import { chartStyles } from './chart.js';
import { counterStyles } from './counters.js';
import { dailyStyles } from './daily.js';
import { historyStyles } from './history.js';
import { layoutStyles } from './layout.js';
import { lessonStyles } from './lesson.js';
import { paletteStyles } from './palette.js';
import { reportStyles } from './report.js';
import { routeStyles } from './route.js';
import { rulesStyles } from './rules.js';
import { colorStyles, themeStyles } from './theme.js';

const sections = [
  layoutStyles,
  buttonStyles,
  counterStyles,
  paletteStyles,
  boardStyles,
  bannerStyles,
  historyStyles,
  reportStyles,
  rulesStyles,
  dailyStyles,
  lessonStyles,
  routeStyles,
  chartStyles,
  colorStyles,
  themeStyles,
];

/** One sheet, since a browser goes through each of a root's sheets for every tile that it styles. */
export const styles = unsafeCSS(sections.join(''));
