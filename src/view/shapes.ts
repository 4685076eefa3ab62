type Point = readonly [x: number, y: number];

/** Points on a circle, clockwise from `from` to `to`. Angles are in degrees, with 0 at the top. */
function arc([x, y]: Point, radius: number, from: number, to: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((from + ((to - from) * index) / (count - 1)) * Math.PI) / 180;
    return [Math.round(x + radius * Math.sin(angle)), Math.round(y - radius * Math.cos(angle))];
  });
}

function star(): Point[] {
  const dents = arc([50, 54], 23, 36, 324, 5);
  return arc([50, 54], 53, 0, 288, 5).flatMap((tip, index) => [tip, dents[index]]);
}

/** As SVG writes a polygon's points. */
function points(text: string): Point[] {
  return text.split(' ').map((pair) => pair.split(',').map(Number) as [number, number]);
}

/** Each color's shape, by id, as a polygon in a square of 100 by 100. */
export const SHAPES: readonly (readonly Point[])[] = [
  /* circle */ arc([50, 50], 45, 0, 345, 24),
  /* triangle */ points('50,4 100,92 0,92'),
  /* star */ star(),
  /* square */ points('10,10 90,10 90,90 10,90'),
  /* diamond */ points('50,0 92,50 50,100 8,50'),
  /* plus */ points('35,3 65,3 65,35 97,35 97,65 65,65 65,97 35,97 35,65 3,65 3,35 35,35'),
  /* heart */ [...arc([27, 34], 26, -130, 60, 9), ...arc([73, 34], 26, -60, 130, 9), [50, 96]],
  /* moon */ [...arc([56, 50], 48, 150, 390, 13), ...arc([84, 50], 42, 355, 185, 9)],
  /* hourglass */ points('8,5 92,5 60,50 92,95 8,95 40,50'),
  /* bolt */ points('66,0 10,58 44,58 34,100 90,40 56,40'),
];
