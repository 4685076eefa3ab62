// Holds this build to the names and types of each release, and to the boards and runs of the first.
// Each record was made by running its release, and has the message keys that its docs showed.
// Never edit one to make a test pass.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { publicNames } from '../support/public-names.js';
import { host, SCRIPT, stateOf, visit } from '../support/site.js';
import { fillStorage, mount } from './widget-probes.js';

const records = Object.fromEntries(
  ['3834ca3', '8f7280e', 'da1259c'].map((release) => [
    release,
    JSON.parse(readFileSync(`test/release/${release}.json`, 'utf8')),
  ]),
);
const record = records['3834ca3'];
const currentNames = await publicNames(process.cwd());

for (const [release, { names }] of Object.entries(records)) {
  test(`every entry, export, manifest name, documented message key and placeholder of ${release} is kept`, () => {
    for (const [kind, released] of Object.entries(names)) {
      const missing = released.filter((name) => !currentNames[kind].includes(name));
      assert.deepEqual(missing, [], `${kind} lacks ${missing}`);
    }
  });
}

test('a program written against each release still compiles', () => {
  const consumers = ['consumer', 'consumer-8f7280e', 'consumer-da1259c'].map(
    (name) => `test/release/${name}.ts`,
  );
  const program = ts.createProgram(consumers, {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    strict: true,
    skipLibCheck: true,
  });
  const faults = ts.getPreEmitDiagnostics(program);
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
    [],
  );
});

test('each seed gives its released board', async () => {
  const page = await visit(host(SCRIPT));
  for (const { attributes, puzzle } of record.boards) {
    await mount(page, { ...attributes, mode: 'practice' });
    assert.equal((await stateOf(page)).puzzle, puzzle);
  }
});

test('each run that the release stored opens whole', async () => {
  const page = await visit(host(SCRIPT, { path: '/post.html' }));
  for (const { attributes, key, text, state } of record.runs) {
    await fillStorage(page, { [key]: text });
    await mount(page, { ...attributes, persist: '' });
    const opened = await stateOf(page);
    assert.deepEqual(opened, { ...opened, ...state });
  }
});
