// What the search's figure says. Every number in it comes from the search.
import { counted, figure, tiles } from '../markup.js';
import { depthOf, optimumOf, totalsAt, type Mark, type Route, type Search } from './search.js';

export function verdict(search: Search, depth: number): string {
  const optimum = optimumOf(search);
  if (depth >= optimum) return `${counted(optimum - 1, 'move')} cannot. <em>${optimum} can.</em>`;
  return depth ? `${counted(depth, 'move')} cannot do it.` : 'Start with one board.';
}

export function reason(search: Search, depth: number): string {
  const { layers, board } = search;
  const optimum = optimumOf(search);
  if (depth === 0) return 'Try every move from it, and keep each board that is new.';
  if (depth === layers.length - 1)
    return `No new board is left to find. There are ${layers.flat().length} in all.`;
  if (depth > optimum)
    return `The search could have stopped at ${optimum}. No deeper board gives a shorter route.`;
  if (depth === optimum)
    return `The search skips no board, and none is flooded before move ${optimum}. That is the proof.`;
  return `The fullest region has ${layers[depth].at(-1)!.size} of ${board.tiles.length} tiles, so the search goes on.`;
}

export function counts(search: Search, depth: number): string {
  const { sequences, boards } = totalsAt(search, depth);
  const bar = (count: number): string => `<i style="width:${(100 * count) / sequences}%"></i>`;
  return `<p><b>${figure(sequences)}</b> ${sequences > 1 ? 'sequences' : 'sequence'} of up to ${counted(depth, 'move')}${bar(sequences)}</p>
    <p><b>${boards}</b> distinct ${boards > 1 ? 'boards' : 'board'}${bar(boards)}</p>`;
}

export function markTitle(mark: Mark): string {
  return `${counted(depthOf(mark), 'move')}, ${counted(mark.size, 'tile')}`;
}

export function markNote({ layers }: Search, mark: Mark): string {
  const { tiles, size, routes, isRepeat } = mark;
  const state =
    size === tiles.length ? 'Flooded.' : `${counted(tiles.length - size, 'tile')} short.`;
  if (isRepeat) return `${state} The search met this board sooner, so it is not counted again.`;
  if (depthOf(mark) === 0) return 'The board before any move.';
  if (size < tiles.length && size === layers[depthOf(mark)].at(-1)!.size)
    return `${state} No new board at this depth is closer.`;
  return `${state} ${counted(routes.length, 'route')} of this length ${routes.length > 1 ? 'lead' : 'leads'} here.`;
}

/** @param wrap Makes a button of a route's tiles. */
export function routeList(search: Search, wrap: (markup: string, route: Route) => string): string {
  const group = (name: string, routes: readonly Route[]): string =>
    `<div class="${name.toLowerCase()}-routes"><p><b>${name}</b> <span>${counted(routes[0].length, 'move')}</span></p>
    ${routes.map((route) => wrap(tiles(route), route)).join('')}</div>`;
  return group('Shortest', search.shortest) + group('Greedy', [search.greedy]);
}
