import 'flood-it-5x5';
import { parseBoard, solve, verifyScore } from 'flood-it-5x5/engine';

const game = document.body.appendChild(document.createElement('flood-it-5x5'));
const { puzzle } = game.state;
game.addEventListener('complete', ({ detail }) => (document.title = verifyScore(detail, puzzle)));
for (const color of solve(parseBoard(puzzle)).moves) game.play(color);
game.check();
