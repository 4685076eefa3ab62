import { neighborsOf, paletteOf, type Board } from '../board.js';

/**
 * A board with each patch of one color merged into a node. Node 0 is the starting region.
 * A set of nodes is `words` 32-bit words, one bit a node. A set of colors is one such word.
 */
export interface Graph {
  readonly size: number;
  readonly words: number;
  readonly palette: readonly number[];
  readonly colorOf: Int32Array;
  /** Node n's neighbors are `links[firstLink[n]]` up to `links[firstLink[n + 1]]`. */
  readonly links: Int32Array;
  readonly firstLink: Int32Array;
  /** For each color, its nodes as a list, bottom row first. */
  readonly colorNodes: readonly Int32Array[];
  /** For each color, its nodes as a set. */
  readonly colorSets: Int32Array;
}

export function buildGraph(board: Board): Graph {
  const { patches, nodeOf } = findPatches(board);
  const palette = paletteOf(board);
  const words = Math.ceil(patches.length / 32);
  const colorOf = patches.map(([tile]) => board.tiles[tile]);
  const colorNodes = Array.from({ length: Math.max(...palette) + 1 }, (): number[] => []);
  const colorSets = new Int32Array(colorNodes.length * words);
  const links: number[] = [];
  const firstLink = [0];

  patches.forEach((patch, node) => {
    const touched = new Set<number>();
    for (const tile of patch) {
      for (const neighbor of neighborsOf(board, tile)) touched.add(nodeOf[neighbor]);
    }
    touched.delete(node);
    firstLink.push(links.push(...touched));
    colorNodes[colorOf[node]].unshift(node);
    colorSets[colorOf[node] * words + (node >> 5)] |= 1 << node;
  });

  return {
    size: patches.length,
    words,
    palette,
    colorOf: new Int32Array(colorOf),
    links: new Int32Array(links),
    firstLink: new Int32Array(firstLink),
    colorNodes: colorNodes.map((nodes) => new Int32Array(nodes)),
    colorSets,
  };
}

function findPatches(board: Board): { patches: number[][]; nodeOf: number[] } {
  const patches: number[][] = [];
  const nodeOf = board.tiles.map(() => -1);

  board.tiles.forEach((color, first) => {
    if (nodeOf[first] >= 0) return;
    const patch = [first];
    nodeOf[first] = patches.length;
    for (const tile of patch) {
      for (const neighbor of neighborsOf(board, tile)) {
        if (nodeOf[neighbor] >= 0 || board.tiles[neighbor] !== color) continue;
        nodeOf[neighbor] = patches.length;
        patch.push(neighbor);
      }
    }
    patches.push(patch);
  });
  return { patches, nodeOf };
}

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
