// Makes dist/flood-it-5x5.css. A style sheet cannot read a number from an attribute, so each side has a rule.
import { readFileSync } from 'node:fs';

const SIDES = Array.from({ length: 31 }, (_, at) => at + 2);

const rulesFor = (side) =>
  `flood-it-5x5:is([size^='${side}x'], [board^='${side}x']) { --board-columns: ${side}; }
flood-it-5x5:is([size$='x${side}'], [board*='x${side}:']) { --board-rows: ${side}; }
`;

export const placeholderCss = () =>
  `${readFileSync('src/placeholder.css', 'utf8')}\n${SIDES.map(rulesFor).join('')}`;
