// The rules again, written the plain way and sharing no code with the engine.

export function regionOf({ width, tiles }) {
  const region = new Set();
  const visit = (x, y) => {
    const tile = y * width + x;
    if (x < 0 || x >= width || tiles[tile] !== tiles[0] || region.has(tile)) return;
    region.add(tile);
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  };
  visit(0, 0);
  return [...region].sort((a, b) => a - b);
}

export function flood(board, color) {
  const tiles = [...board.tiles];
  for (const tile of regionOf(board)) tiles[tile] = color;
  return { ...board, tiles };
}

export const floodAll = (board, moves) => moves.reduce(flood, board);

export const isFlooded = ({ tiles }) => tiles.every((color) => color === tiles[0]);

/** Every coloring that legal moves reach, as one list for each depth. */
export function* boardsByDepth(start) {
  const colors = [...new Set(start.tiles)];
  const seen = new Set([start.tiles.join('')]);
  for (let boards = [start]; boards.length > 0;) {
    yield boards;
    boards = boards
      .flatMap((board) => colors.map((color) => flood(board, color)))
      .filter(({ tiles }) => !seen.has(tiles.join('')) && seen.add(tiles.join('')));
  }
}

export function fewestMoves(board) {
  let depth = 0;
  for (const boards of boardsByDepth(board)) {
    if (boards.some(isFlooded)) break;
    depth++;
  }
  return depth;
}

/** Every sequence of `length` moves in which no color follows itself. */
export function legalRoutes(colors, current, length) {
  if (length === 0) return [[]];
  return colors
    .filter((color) => color !== current)
    .flatMap((color) => legalRoutes(colors, color, length - 1).map((rest) => [color, ...rest]));
}

/** The fewest moves that pass up a bigger gain, over every shortest route. */
export function fewestSacrifices(start) {
  const colors = [...new Set(start.tiles)];
  let boards = [{ board: start, sacrifices: 0 }];
  while (!boards.some(({ board }) => isFlooded(board))) {
    const reached = new Map();
    for (const { board, sacrifices } of boards) {
      const nexts = colors
        .filter((color) => color !== board.tiles[0])
        .map((color) => flood(board, color));
      const sizes = nexts.map((next) => regionOf(next).length);
      nexts.forEach((next, at) => {
        const total = sacrifices + (sizes[at] < Math.max(...sizes) ? 1 : 0);
        const key = next.tiles.join('');
        if (!(reached.get(key)?.sacrifices <= total))
          reached.set(key, { board: next, sacrifices: total });
      });
    }
    boards = [...reached.values()];
  }
  return Math.min(
    ...boards.filter(({ board }) => isFlooded(board)).map(({ sacrifices }) => sacrifices),
  );
}
