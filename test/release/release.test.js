// Holds this build to 3834ca3.json, which was recorded from that release. Never edit a record.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { publicNames } from '../support/public-names.js';
import { host, SCRIPT, stateOf, visit } from '../support/site.js';

const record = JSON.parse(readFileSync('test/release/3834ca3.json', 'utf8'));

function widgetWith(attributes) {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `${SCRIPT}<flood-it-5x5 ${pairs.join(' ')}></flood-it-5x5>`;
}

test('every released entry, export, manifest name, message key and placeholder is kept', async () => {
  const current = await publicNames(process.cwd());
  for (const [kind, names] of Object.entries(record.names)) {
    assert.deepEqual(
      names.filter((name) => !current[kind].includes(name)),
      [],
      kind,
    );
  }
});

test('a program written against the release still compiles', () => {
  const program = ts.createProgram(['test/release/consumer.ts'], {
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
  for (const { attributes, puzzle } of record.boards) {
    const page = await visit(host(widgetWith({ ...attributes, mode: 'practice' })));
    assert.equal((await stateOf(page)).puzzle, puzzle);
  }
});

for (const { attributes, key, text, state } of record.runs) {
  test(`a run that the release stored for ${JSON.stringify(attributes)} opens whole`, async () => {
    const page = await visit(host('', { path: '/post.html' }));
    await page.evaluate((key, text) => localStorage.setItem(key, text), key, text);
    await page.goto(host(widgetWith({ ...attributes, persist: '' }), { path: '/post.html' }));
    const opened = await stateOf(page);
    assert.deepEqual(opened, { ...opened, ...state });
  });
}
