import fc from 'fast-check';

/** Runs a property with a fixed seed, so that a failure repeats. */
export function holds(numRuns, ...arbitrariesAndPredicate) {
  fc.assert(fc.property(...arbitrariesAndPredicate), { seed: 5, numRuns });
}

/** Boards with two colors or more, drawn from any of the ten. */
export function boards(maxSide, maxColors) {
  const side = fc.integer({ min: 2, max: maxSide });
  const palette = fc.uniqueArray(fc.nat(9), { minLength: 2, maxLength: maxColors });
  return fc
    .tuple(side, side, palette)
    .chain(([width, height, colors]) => {
      const length = { minLength: width * height, maxLength: width * height };
      const tiles = fc.array(fc.noBias(fc.constantFrom(...colors)), length);
      return tiles.map((tiles) => ({ width, height, tiles }));
    })
    .filter(({ tiles }) => new Set(tiles).size > 1);
}
