// The search as SVG. search.css has its colors, for the screen and for paper.
import { rounded, tag } from '../../../picture/markup.js';
import { counted, figure, letterOf } from '../markup.js';
import { middleOf, type Layout, type Point } from './layout.js';
import {
  depthOf,
  marksAlong,
  optimumOf,
  sequencesAt,
  totalsAt,
  type Mark,
  type Route,
  type Search,
} from './search.js';

export interface View {
  readonly search: Search;
  readonly layout: Layout;
  /** How deep the reader has taken it. */
  readonly depth: number;
  /** The route to the mark that is picked. */
  readonly picked?: Route;
}

export function chart(view: View): string {
  const { width, height, isTall } = view.layout;
  return tag(
    'svg',
    { class: 'chart', viewBox: `0 0 ${width} ${rounded(height)}`, 'aria-hidden': 'true' },
    bands(view),
    floodedLane(view),
    smallMarks(view),
    routes(view),
    isTall ? rowLabels(view) : columnLabels(view),
    largeMarks(view),
  );
}

/** The marks that the search has met. With the proof comes the whole of greedy's route. */
export function marksShown({ search, depth }: Pick<View, 'search' | 'depth'>): Mark[] {
  const greedy = marksAlong(search, greedyShown(search, depth));
  return [...new Set([...search.layers.slice(0, depth + 1).flat(), ...greedy])];
}

function greedyShown(search: Search, depth: number): Route {
  return depth >= optimumOf(search) ? search.greedy : search.greedy.slice(0, depth);
}

function text([x, y]: Point, words: string | number, name = '', anchor = 'middle'): string {
  return tag('text', { x, y, class: name || undefined, 'text-anchor': anchor }, String(words));
}

function square([x, y]: Point, side: number, name: string): string {
  return tag('rect', {
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    rx: side / 4,
    class: name,
  });
}

function bands({ layout: { bands, isTall, width, height }, depth }: View): string {
  const shaded = bands.slice(0, depth + 1).map(({ start, end }, at) => {
    const box = isTall
      ? { y: start + 1, width: width - 32, height: end - start - 2 }
      : { x: start + 1, y: 62, width: end - start - 2, height: height - 62 };
    return tag('rect', { ...box, rx: 8, class: at === depth ? 'band now' : 'band' });
  });
  return shaded.join('');
}

/** This is the proof: crossed out at each depth that has no flooded board. */
function floodedLane({ search, layout, depth }: View): string {
  const { bands, isTall, width, height, point, sizeAt } = layout;
  const across = sizeAt(search.board.tiles.length);
  const box = isTall
    ? { x: across - 15, y: bands[0].start, width: 30, height: height - bands[0].start }
    : { y: across - 16, width, height: 32 };
  const crosses = bands.slice(0, Math.min(depth + 1, optimumOf(search))).map((band) => {
    const [x, y] = point(middleOf(band, isTall), across);
    return (
      square([x, y], 18, 'empty') +
      tag('path', { class: 'cross', d: `M${rounded(x - 3)} ${rounded(y - 3)}l6 6m0-6-6 6` })
    );
  });
  return tag('rect', { ...box, rx: 15, class: 'lane' }) + crosses.join('');
}

/** Hundreds of them make only a few paths. */
function smallMarks({ search, layout: { spots, pitch }, depth }: View): string {
  const side = rounded(pitch * 0.55);
  const marks = search.layers.flat();
  const pathOf = (name: string, own: readonly Mark[]): string => {
    const corners = own.map((mark) => spots.get(mark)!.map((middle) => rounded(middle - side / 2)));
    return tag('path', {
      class: name,
      d: corners.map(([x, y]) => `M${x} ${y}h${side}v${side}h-${side}z`).join(''),
    });
  };
  const met = marks.filter((mark) => depthOf(mark) <= depth);
  const colored = [...new Set(met.map(({ tiles }) => tiles[0]))].map((color) =>
    pathOf(
      `marks color-${color}`,
      met.filter(({ tiles }) => tiles[0] === color),
    ),
  );
  return (
    pathOf(
      'unmet',
      marks.filter((mark) => depthOf(mark) > depth),
    ) + colored.join('')
  );
}

function routes({ search, layout, depth, picked }: View): string {
  const line = (route: Route, name: string): string => {
    const points = marksAlong(search, route).map((mark) =>
      layout.spots.get(mark)!.map(rounded).join(),
    );
    return tag('polyline', { class: name, points: points.join(' ') });
  };
  const isProven = depth >= optimumOf(search);
  return [
    picked ? line(picked, 'trail') : '',
    ...(isProven ? search.shortest : []).map((route) => line(route, 'shortest')),
    line(greedyShown(search, depth), 'greedy'),
  ].join('');
}

function largeMarks(view: View): string {
  const { search, layout, picked } = view;
  const { spots, onRoutes, pitch } = layout;
  const pick = picked && marksAlong(search, picked).at(-1);
  const side = pitch * 1.7;
  const draw = (mark: Mark): string => {
    const [x, y] = spots.get(mark)!;
    const [color] = mark.tiles;
    const name = mark.isRepeat ? 'large repeat' : `large color-${color}`;
    return tag('g', { class: name }, square([x, y], side, ''), text([x, y + 4], letterOf(color)));
  };
  const drawn = marksShown(view).filter((mark) => onRoutes.has(mark) && mark !== pick);
  return (
    drawn.map(draw).join('') +
    (pick ? square(spots.get(pick)!, side + 10, 'pick') + draw(pick) : '')
  );
}

/** The first, each fifth, and the last before the flood. */
function ticksOf({ board: { tiles } }: Search): number[] {
  return [...tiles.keys()]
    .slice(1)
    .filter((size) => size === 1 || size % 5 === 0 || size === tiles.length - 1);
}

function columnLabels({ search, layout: { bands, sizeAt, height }, depth }: View): string {
  const [left, foot] = [bands[0].start - 8, height - 48];
  const optimum = optimumOf(search);
  const dry = Math.min(depth, optimum - 1);
  const columns = bands.map((band, at) => {
    const x = middleOf(band, false);
    if (at > depth) return text([x, foot], at);
    return (
      text([x, foot], at, 'strong') +
      text([x, foot + 20], search.layers[at].length, 'strong') +
      text([x, foot + 39], figure(sequencesAt(search, at)), 'small')
    );
  });
  const findings = [
    text([middleOf(bands[optimum], false), 16], `First at ${optimum}`, 'strong first'),
    text(
      [bands[optimum].end + 6, 16],
      `Greedy needs ${search.greedy.length}`,
      'strong late',
      'start',
    ),
  ];
  return [
    text([14, sizeAt(search.board.tiles.length) + 4], 'Flooded', 'strong on-lane', 'start'),
    ...ticksOf(search).map((size) =>
      text([left, sizeAt(size) + 4], counted(size, 'tile'), '', 'end'),
    ),
    ...['Moves', 'New boards', 'Sequences'].map((name, row) =>
      text([left, foot + row * 19.5], name, '', 'end'),
    ),
    ...columns,
    text(
      [bands[0].start, 16],
      `Within ${counted(dry, 'move')}: ${counted(totalsAt(search, dry).boards, 'board')}, none flooded`,
      'strong',
      'start',
    ),
    ...(depth >= optimum ? findings : []),
  ].join('');
}

/** Each is on the side of its row that the marks leave free. */
function rowLabels({ search, layout: { bands, sizeAt, width }, depth }: View): string {
  const optimum = optimumOf(search);
  const rows = bands.map(({ start }, at) => {
    const layer = search.layers[at];
    const isRight = sizeAt(layer[Math.floor(layer.length / 2)].size) < width * 0.42;
    const line = (row: number, words: string, name: string): string =>
      text(
        [isRight ? width - 40 : 8, start + 16 + 15 * row],
        words,
        `row ${name}`,
        isRight ? 'end' : 'start',
      );
    const found = [
      line(0, `${counted(at, 'move')}: ${figure(layer.length)} new`, 'strong'),
      line(1, counted(sequencesAt(search, at), 'sequence'), ''),
    ];
    return [
      ...(at <= depth ? found : [line(0, counted(at, 'move'), '')]),
      depth >= optimum && at === optimum ? line(2, 'First flooded', 'strong first') : '',
      depth >= optimum && at === search.greedy.length
        ? line(2, `Greedy needs ${at}`, 'strong late')
        : '',
    ].join('');
  });
  return [
    text([0, 13], 'Tiles in the region', '', 'start'),
    text([width, 13], 'Flooded', 'strong', 'end'),
    ...[...ticksOf(search).slice(0, -1), search.board.tiles.length].map((size) =>
      text([sizeAt(size), 31], size),
    ),
    ...rows,
  ].join('');
}
