// npm run bench [-- boards.tsv] [colorfill.jar] [--largest-budget] [--widget]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBytes } from './bytes.js';
import { benchSolver } from './solver.js';
import { benchWidget } from './widget.js';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { 'largest-budget': { type: 'boolean' }, widget: { type: 'boolean' } },
});
const jar = files.find((file) => file.endsWith('.jar'));
const tsv = files.find((file) => file !== jar);

console.log(`${cpus()[0].model}, Node ${process.version}`);
if (!values.widget)
  await benchSolver({ tsv, jar, maxStates: values['largest-budget'] ? Infinity : undefined });
if (files.length === 0) {
  await benchWidget();
  await benchBytes();
}
