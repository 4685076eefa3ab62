// The figure in which the reader takes the search one depth at a time.
import { readRows } from '../../../engine/notation/rows.js';
import { finishInSlices, nextTask } from '../../../engine/pausable.js';
import { toRows } from '../../../engine/rules/board.js';
import { replay } from '../../../engine/rules/flood.js';
import { boardDrawing } from '../../../picture/board.js';
import { tag } from '../../../picture/markup.js';
import { DEFAULTS, PITCH, type Look } from '../../../picture/tiles.js';
import { COLORS } from '../../../view/colors.js';
import { createTranslator } from '../../../view/text/translator.js';
import { speaker } from '../../shared/speaker.js';
import { counted, spoken, tiles } from '../markup.js';
import { chart, marksShown } from './chart.js';
import { layoutOf, type Layout } from './layout.js';
import {
  depthOf,
  marksAlong,
  optimumOf,
  searchOf,
  totalsAt,
  type Mark,
  type Route,
  type Search,
} from './search.js';
import { counts, markNote, markTitle, reason, routeList, verdict } from './texts.js';

const LOOK: Look = { symbols: 'letters', paints: COLORS, t: createTranslator([]) };
/** As in search.css. */
const PHONE = '(width < 760px)';
/** Back and on through the depths, and then down and up through the sizes. */
const KEYS = {
  wide: ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'],
  tall: ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
};

/** Searches each board that the figure offers, in slices, and then shows the first. */
export async function startSearch(stage: HTMLElement): Promise<void> {
  const searches = new Map<string, Search>();
  for (const { value } of stage.querySelectorAll<HTMLInputElement>('.boards input')) {
    searches.set(value, await finishInSlices(searchOf(readRows(value)), {}));
    await new Promise<void>(nextTask);
  }
  new SearchFigure(stage, searches);
}

class SearchFigure {
  readonly #stage: HTMLElement;
  readonly #searches: ReadonlyMap<string, Search>;
  readonly #say: (text: string) => void;
  readonly #phone = matchMedia(PHONE);
  #search!: Search;
  #layout!: Layout;
  #depth = 0;
  #picked: Route = [];

  constructor(stage: HTMLElement, searches: ReadonlyMap<string, Search>) {
    this.#searches = searches;
    this.#stage = stage;
    this.#say = speaker(stage.querySelector('.news')!);
    this.#open();

    this.#part('boards').addEventListener('change', () => {
      this.#open();
      this.#sayDepth();
    });
    this.#part('restart').addEventListener('click', () => this.#goTo(0));
    this.#part('back').addEventListener('click', () => this.#goTo(this.#depth - 1));
    this.#part('deeper').addEventListener('click', () => this.#goTo(this.#depth + 1));
    this.#part('map').addEventListener('click', (click) => this.#pickNearest(click));
    this.#part('map').addEventListener('keydown', (event) => this.#onKey(event));
    this.#part('routes').addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (button) this.#pick([...button.value].map(Number));
    });
    this.#phone.addEventListener('change', () => {
      this.#layout = layoutOf(this.#search, this.#phone.matches);
      this.#draw();
    });
    stage.classList.add('is-live');
  }

  #part(name: string): HTMLElement {
    return this.#stage.querySelector(`.live .${name}`)!;
  }

  get #mark(): Mark {
    return marksAlong(this.#search, this.#picked).at(-1)!;
  }

  get #pickInWords(): string {
    const parts = [markTitle(this.#mark), spoken(this.#picked), markNote(this.#search, this.#mark)];
    return parts.filter(Boolean).join('. ');
  }

  #open(): void {
    const { value } = this.#stage.querySelector<HTMLInputElement>('.boards :checked')!;
    this.#search = this.#searches.get(value)!;
    this.#layout = layoutOf(this.#search, this.#phone.matches);
    [this.#depth, this.#picked] = [0, []];
    this.#part('routes').innerHTML = routeList(
      this.#search,
      (markup, route) => `<button value="${route.join('')}">${markup}</button>`,
    );
    this.#draw();
  }

  /** It picks the fullest board there. */
  #goTo(depth: number): void {
    const layer = this.#search.layers[depth];
    if (layer) [this.#depth, this.#picked] = [depth, layer.at(-1)!.routes[0]];
    this.#draw();
    this.#sayDepth();
    this.#showPick();
  }

  /** A route may lead deeper than the search has been. */
  #pick(route: Route): void {
    this.#picked = route;
    const { isRepeat } = this.#mark;
    this.#depth = Math.max(this.#depth, isRepeat ? optimumOf(this.#search) : route.length);
    this.#draw();
    // A focused slider speaks its own value.
    if (!this.#part('map').matches(':focus')) this.#say(this.#pickInWords);
  }

  #pickNearest({ clientX, clientY }: MouseEvent): void {
    const { left, top, width } = this.#part('chart').getBoundingClientRect();
    const scale = this.#layout.width / width;
    const distanceTo = (mark: Mark): number => {
      const [x, y] = this.#layout.spots.get(mark)!;
      return Math.hypot(x - (clientX - left) * scale, y - (clientY - top) * scale);
    };
    this.#pick(
      nearest(marksShown({ search: this.#search, depth: this.#depth }), distanceTo).routes[0],
    );
  }

  #onKey(event: KeyboardEvent): void {
    const next = event.altKey || event.metaKey ? undefined : this.#markFor(event.key);
    if (!next) return;
    event.preventDefault();
    this.#pick(next.routes[0]);
    this.#showPick();
  }

  /** Undefined for a key that is not the chart's. At an edge, the pick stays. */
  #markFor(key: string): Mark | undefined {
    const [{ layers }, mark] = [this.#search, this.#mark];
    const layer = layers[depthOf(mark)];
    const place = mark.isRepeat ? layer.length : layer.indexOf(mark);
    const alikeIn = (other = [mark] as readonly Mark[]): Mark =>
      nearest(other, ({ size }) => Math.abs(size - mark.size));
    const [back, on, smaller, larger] = KEYS[this.#layout.isTall ? 'tall' : 'wide'];
    return {
      [back]: alikeIn(layers[depthOf(mark) - 1]),
      [on]: alikeIn(layers[depthOf(mark) + 1]),
      [smaller]: layer[place - 1] ?? mark,
      [larger]: layer[place + 1] ?? mark,
      Home: layer[0],
      End: layer.at(-1),
    }[key];
  }

  /** On a phone the chart is taller than the window. */
  #showPick(): void {
    if (!this.#layout.isTall) return;
    const { top, bottom } = this.#part('pick').getBoundingClientRect();
    const lowest = Math.min(this.#part('dock').getBoundingClientRect().top, innerHeight) - 60;
    scrollBy({ top: Math.max(0, bottom - lowest) + Math.min(0, top - 60) });
  }

  #sayDepth(): void {
    const { sequences, boards } = totalsAt(this.#search, this.#depth);
    const totals = `So far, ${counted(sequences, 'sequence')} and ${counted(boards, 'distinct board')}.`;
    this.#say(
      `${this.#part('verdict').textContent} ${reason(this.#search, this.#depth)} ${totals}`,
    );
  }

  #draw(): void {
    const [search, depth, mark] = [this.#search, this.#depth, this.#mark];
    const { board, layers } = search;
    const viewBox = `0 0 ${board.width * PITCH} ${board.height * PITCH}`;
    const drawing = boardDrawing(replay(board, this.#picked), LOOK);
    const rows = toRows(mark.tiles, board.width).map(spoken).join('; ');
    const markups = {
      verdict: verdict(search, depth),
      reason: reason(search, depth),
      counts: counts(search, depth),
      gist: `${verdict(search, depth)} <small>${counted(totalsAt(search, depth).boards, 'board')}</small>`,
      map: chart({ search, layout: this.#layout, depth, picked: this.#picked }),
      picked: `<h4>${markTitle(mark)}</h4>${tag('svg', { viewBox, role: 'img', 'aria-label': `Its board: ${rows}`, ...DEFAULTS }, drawing)}
        ${tiles(this.#picked)}<p>${markNote(search, mark)}</p>`,
    };
    for (const [name, markup] of Object.entries(markups)) this.#part(name).innerHTML = markup;

    const place = {
      valuemax: layers.flat().length,
      valuenow: layers.flat().indexOf(mark) + 1,
      valuetext: this.#pickInWords,
    };
    for (const [name, value] of Object.entries(place))
      this.#part('map').setAttribute(`aria-${name}`, String(value));

    const isAtEnd = {
      restart: depth === 0,
      back: depth === 0,
      deeper: depth === layers.length - 1,
    };
    for (const [name, isOff] of Object.entries(isAtEnd))
      this.#part(name).setAttribute('aria-disabled', String(isOff));
    this.#stage.classList.toggle('is-proven', depth >= optimumOf(search));
  }
}

function nearest(marks: readonly Mark[], distanceTo: (mark: Mark) => number): Mark {
  return marks.reduce((best, mark) => (distanceTo(mark) < distanceTo(best) ? mark : best));
}
