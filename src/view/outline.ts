import type { Position } from '../engine/flood.js';

/** An SVG path along every edge between the region and the rest, in units of one tile. */
export function outlinePath({ width, region }: Position): string {
  const inside = new Set(region);
  let path = '';
  for (const tile of region) {
    const x = tile % width;
    const y = (tile - x) / width;
    if (!inside.has(tile - width)) path += `M${x} ${y}h1`;
    if (!inside.has(tile + width)) path += `M${x} ${y + 1}h1`;
    if (x === 0 || !inside.has(tile - 1)) path += `M${x} ${y}v1`;
    if (x === width - 1 || !inside.has(tile + 1)) path += `M${x + 1} ${y}v1`;
  }
  return path;
}
