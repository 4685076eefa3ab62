// npm run bench [-- boards.tsv] [colorfill.jar]
import { cpus } from 'node:os';
import { benchBytes } from './bytes.js';
import { benchSolver } from './solver.js';
import { benchWidget } from './widget.js';

const args = process.argv.slice(2);
const jar = args.find((arg) => arg.endsWith('.jar'));
const tsv = args.find((arg) => arg !== jar);

console.log(`${cpus()[0].model}, Node ${process.version}`);
await benchSolver(tsv, jar);
if (args.length === 0) {
  await benchWidget();
  await benchBytes();
}
