import { unsafeCSS } from 'lit';
import { actionStyles } from './controls/actions.styles.js';
import { boardStyles } from './board/board.styles.js';
import { buttonStyles } from './controls/button.styles.js';
import { chartStyles } from './lesson/chart.styles.js';
import { colorStyles } from './colors.styles.js';
import { counterStyles } from './status/counters.styles.js';
import { dailyStyles } from './daily/daily.styles.js';
import { rootStyles } from './root.styles.js';
import { gameStyles } from './game.styles.js';
import { lessonStyles } from './lesson/lesson.styles.js';
import { motionStyles } from './motion.styles.js';
import { paletteStyles } from './controls/palette.styles.js';
import { promptStyles } from './controls/prompt.styles.js';
import { statusAreaStyles } from './status/status-area.styles.js';
import { resultStyles } from './ending/result.styles.js';
import { routeStyles } from './figure/route.styles.js';
import { rulesStyles } from './controls/rules.styles.js';
import { symbolStyles } from './board/symbol.styles.js';
import { themeStyles } from './theme.styles.js';
import { trackStyles } from './status/track.styles.js';
import { winMapStyles } from './ending/win-map.styles.js';

const sections = [
  rootStyles,
  gameStyles,
  buttonStyles,
  actionStyles,
  counterStyles,
  boardStyles,
  symbolStyles,
  trackStyles,
  paletteStyles,
  promptStyles,
  statusAreaStyles,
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
