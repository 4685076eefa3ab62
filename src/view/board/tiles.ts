import { noChange } from 'lit';
import { Directive, directive, type ChildPart, type DirectiveParameters } from 'lit/directive.js';
import { toRows } from '../../engine/rules/board.js';

/** How one tile is drawn. */
export interface Tile {
  /** Its text, for screen readers. The styles draw its letter or shape instead. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
}

/** Lit takes longer over a template for each of a thousand tiles than the browser takes to draw them. */
class TileRows extends Directive {
  #width = 0;
  #drawn: readonly Tile[] = [];
  #cells: HTMLElement[] = [];

  render(_tiles: readonly Tile[], _width: number): unknown {
    return noChange;
  }

  override update(_: ChildPart, [tiles, width]: DirectiveParameters<this>): unknown {
    const isNewGrid = width !== this.#width || tiles.length !== this.#cells.length;
    if (isNewGrid) this.#cells = newCells(tiles);
    else tiles.forEach((tile, at) => redraw(this.#cells[at], tile, this.#drawn[at]));
    [this.#drawn, this.#width] = [tiles, width];
    return isNewGrid ? toRows(this.#cells, width).map(rowOf) : noChange;
  }
}

/** A board's rows of cells. Tiles that look alike should be one object. */
export const tileRows = directive(TileRows);

function newCells(tiles: readonly Tile[]): HTMLElement[] {
  const models = new Map([...new Set(tiles)].map((tile) => [tile, div('cell')]));
  for (const [tile, model] of models) redraw(model, tile);
  return tiles.map((tile) => models.get(tile)!.cloneNode(true) as HTMLElement);
}

function redraw(cell: HTMLElement, { name, attributes }: Tile, before?: Tile): void {
  if (name !== before?.name) cell.textContent = name;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === before?.attributes[key]) continue;
    if (value === undefined) cell.removeAttribute(key);
    else cell.setAttribute(key, value);
  }
}

function rowOf(cells: readonly HTMLElement[]): HTMLElement {
  const row = div('row');
  row.className = 'row';
  row.append(...cells);
  return row;
}

function div(role: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}
