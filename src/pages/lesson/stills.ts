// What the lesson shows with no script, and on paper. The build writes it into the page.
import { gameIdOf } from '../../engine/notation/game-id.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { finish } from '../../engine/pausable.js';
import { DEFAULT_BOARD } from '../../engine/settings/settings.js';
import { pictureOf } from '../../picture/index.js';
import { tag } from '../../picture/markup.js';
import { counted, tiles } from './markup.js';
import { chart } from './search/chart.js';
import { layoutOf } from './search/layout.js';
import { optimumOf, searchOf, type Route } from './search/search.js';
import { counts, reason, routeList, verdict } from './search/texts.js';
import { alignment } from './words/alignment.js';
import { boardOf, FIRST_WORDS } from './words/words.js';

const STILL = /<!-- still: ([a-z ]+) -->/g;
const EMPTY_WIDGET = /(<flood-it-5x5\b[^>]*>)(<\/flood-it-5x5>)/g;

function stills(): Record<string, string> {
  const search = finish(searchOf(parseBoard(DEFAULT_BOARD)));
  const depth = optimumOf(search);
  const contender = (route: Route, way: string): string =>
    `<p><b>${counted(route.length, 'move')}</b> ${way}</p>${tiles(route)}`;
  const charts = [false, true].map((isTall) =>
    chart({ search, layout: layoutOf(search, isTall), depth }),
  );
  return {
    duel:
      contender(search.greedy, 'taking the most each time') +
      contender(search.shortest[0], 'thinking ahead'),
    search: `<h3 class="verdict">${verdict(search, depth)}</h3><p class="reason">${reason(search, depth)}</p>
      <div class="counts">${counts(search, depth)}</div>
      <div class="charts" role="img" aria-label="Every board, by moves and by tiles flooded">${charts.join('')}</div>
      <div class="routes">${routeList(search, (markup) => markup)}</div>`,
    'words board': `<flood-it-5x5 mode="replay" board="${gameIdOf({ board: boardOf(FIRST_WORDS) })}"></flood-it-5x5>`,
    alignment: alignment(FIRST_WORDS, 0),
  };
}

/** The pictures themselves go at the end of the article, out of the way of someone who edits its text. */
export function withStills(page: string): string {
  const pictures: string[] = [];
  const withPicture = (_: string, opening: string, closing: string): string => {
    const attributes = [...opening.matchAll(/([\w-]+)="(.*?)"/g)].map(
      ([, name, value]) => [name, value] as const,
    );
    const { svg, alt, width, height } = pictureOf(Object.fromEntries(attributes));
    const id = `still-${pictures.length + 1}`;
    pictures.push(svg.replace('<svg', `<svg id="${id}"`));
    const shown = tag(
      'svg',
      { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': alt },
      tag('use', { href: `#${id}` }),
    );
    return opening + shown + closing;
  };
  const made = stills();
  const filled = page
    .replace(STILL, (_, name: string) => made[name])
    .replace(EMPTY_WIDGET, withPicture);
  const sheet = `<svg class="spoken" aria-hidden="true"><defs>${pictures.join('')}</defs></svg>`;
  return filled.replace('</article>', () => `${sheet}\n</article>`);
}
