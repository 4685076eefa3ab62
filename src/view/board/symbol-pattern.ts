import { svg, type TemplateResult } from 'lit';
import { SHAPES } from '../shapes.js';

/**
 * A fill that has a color's symbol on every tile. The styles show the letter or the shape.
 * @param room The side of a tile, where that of a shape is 100.
 */
export function symbolPattern(
  id: string,
  color: number,
  letter: string,
  room: number,
): TemplateResult {
  const corner = 50 - room / 2;
  return svg`
    <pattern id=${id} data-color=${color} patternUnits="userSpaceOnUse" width="1" height="1"
      viewBox="${corner} ${corner} ${room} ${room}">
      <text class="pattern-letter" x="50" y="50" .textContent=${letter} />
      <polygon class="pattern-shape" points=${SHAPES[color].join(' ')} />
    </pattern>
  `;
}
