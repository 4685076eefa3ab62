import { neighborsOf, paletteOf, type Board } from '../rules/board.js';

/** The nodes of one color. */
export interface ColorGroup {
  readonly color: number;
  /** Farthest from the corner first. */
  readonly nodes: Int32Array;
  /** Pairs of one of those nodes and a neighbor. */
  readonly links: Int32Array;
  /** Those neighbors, each once. */
  readonly border: Int32Array;
}

/** A board with each patch of one color merged into a node, numbered outward from the region's 0. */
export interface Graph {
  readonly size: number;
  /** The region's neighbors. */
  readonly start: readonly number[];
  /** One for each color that is left outside the region. */
  readonly groups: readonly ColorGroup[];
  /** Each pair of neighbors once, nearest the corner first. */
  readonly links: Int32Array;
  /** For each node, where the links that touch it begin and end, at the widest. */
  readonly firstLink: readonly number[];
  readonly endLink: readonly number[];
  /** For each node, the farthest neighbor that it or any nearer node has. */
  readonly horizon: readonly number[];
}

export function buildGraph(board: Board): Graph {
  const { colors, neighbors } = findPatches(board);
  const links: number[] = [];
  const endLink = [0];
  const horizon = [Math.max(0, ...neighbors[0])];
  const groups = paletteOf(board).map((color) => ({
    color,
    nodes: [] as number[],
    links: [] as number[],
  }));
  for (let node = 1; node < colors.length; node++) {
    const group = groups.find(({ color }) => color === colors[node])!;
    group.nodes.unshift(node);
    for (const other of neighbors[node]) {
      group.links.push(node, other);
      if (other > node) links.push(node, other);
    }
    endLink.push(links.length);
    horizon.push(Math.max(horizon[node - 1], ...neighbors[node]));
  }

  return {
    size: colors.length,
    start: neighbors[0],
    endLink,
    horizon,
    firstLink: neighbors.map((others) => endLink[Math.min(...others) - 1] ?? 0),
    links: new Int32Array(links),
    groups: groups
      .filter(({ nodes }) => nodes.length)
      .map(({ color, nodes, links }) => ({
        color,
        nodes: new Int32Array(nodes),
        links: new Int32Array(links),
        border: new Int32Array(new Set(links.filter((_, at) => at % 2))),
      })),
  };
}

/** Each patch's color and neighbors, in breadth-first order from the region. */
function findPatches(board: Board): { colors: number[]; neighbors: number[][] } {
  const { tiles } = board;
  const nodeOf = tiles.map(() => -1);
  const patches: number[][] = [];

  function nodeAt(first: number): number {
    if (nodeOf[first] >= 0) return nodeOf[first];
    const patch = [first];
    nodeOf[first] = patches.push(patch) - 1;
    for (const tile of patch) {
      for (const neighbor of neighborsOf(board, tile)) {
        if (nodeOf[neighbor] >= 0 || tiles[neighbor] !== tiles[first]) continue;
        nodeOf[neighbor] = nodeOf[first];
        patch.push(neighbor);
      }
    }
    return nodeOf[first];
  }

  const neighbors: number[][] = [];
  nodeAt(0);
  // New patches join this list while it is being walked.
  for (const patch of patches) {
    const touched: number[] = [];
    for (const tile of patch) {
      for (const node of neighborsOf(board, tile).map(nodeAt)) {
        if (node !== nodeOf[tile] && !touched.includes(node)) touched.push(node);
      }
    }
    neighbors.push(touched);
  }
  return { colors: patches.map(([tile]) => tiles[tile]), neighbors };
}
