// Installs the package outside the checkout, from a tarball and from a git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { brokenLinks, docsSnippet } from '../support/docs.js';
import { launchChrome, serve } from '../support/browser.js';
import { npm, pack } from '../../scripts/npm.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'flood-it-consumer-'));

/** Each recipe with a template, and its framework's own type checker. */
const TEMPLATES = {
  vue: ['node_modules/vue-tsc/bin/vue-tsc.js'],
  svelte: ['node_modules/svelte-check/bin/svelte-check', '--output', 'machine'],
};

/** Types that had fallen back to `any` would pass a recipe too, so these must each be refused. */
const MISTAKES = [
  ['detail.score', 'detail.points', /'points' does not exist on type/],
  ['check:', 'chek:', /'chek' does not exist in type/],
  ['<number | null>(10)', '<boolean | null>(true)', /'boolean \| null' is not assignable/],
  ['detail.step', 'detail.stride', /'stride' does not exist on type 'StepDetail'/],
  ['[2, 10]', '[2, 10n]', /'bigint' is not assignable to type 'number'/],
  [/(?<=step(\.attr)?=["{])3/, 'new Date()', /'Date' is not assignable/],
];

function checkTemplate(folder, framework) {
  const [checker, ...options] = TEMPLATES[framework];
  const typeCheck = (component) => {
    writeFileSync(join(folder, `Puzzle.${framework}`), component);
    return spawnSync(process.execPath, [resolve(checker), ...options], {
      cwd: folder,
      encoding: 'utf8',
    });
  };
  const recipe = docsSnippet('docs/frameworks.md', framework);
  const right = typeCheck(recipe);
  assert.equal(right.status, 0, right.stdout + right.stderr);

  const wrong = typeCheck(MISTAKES.reduce((text, [from, to]) => text.replace(from, to), recipe));
  assert.notEqual(wrong.status, 0);
  for (const [, , complaint] of MISTAKES) assert.match(wrong.stdout, complaint);
  rmSync(join(folder, `Puzzle.${framework}`));
}

async function playInBrowser(app) {
  writeFileSync(
    join(app, 'index.html'),
    '<!doctype html><body><script type="module" src="play.js"></script>',
  );
  await build({ root: app, configFile: false, logLevel: 'warn' });
  const [browser, server] = await Promise.all([launchChrome(), serve(join(app, 'dist'))]);
  try {
    const page = await browser.newPage();
    await page.goto(server.origin);
    assert.equal(await page.title(), '1000');
    assert.equal((await page.$$('flood-it-5x5 >>> [part~=tile]')).length, 25);
  } finally {
    await browser.close();
    server.close();
  }
}

async function check(name, source) {
  const app = join(scratch, name);
  cpSync('test/package/consumer', app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  for (const snippet of ['react', 'react-hydrated', 'react-print'])
    writeFileSync(join(app, `${snippet}.tsx`), docsSnippet('docs/frameworks.md', snippet));
  const frameworks = ['@types/react', 'react-to-print', ...Object.keys(TEMPLATES)];
  npm(
    app,
    'install',
    '--allow-git=all',
    source,
    ...frameworks.map((name) => `${name}@${devDependencies[name]}`),
  );

  execFileSync(process.execPath, ['--input-type=module', '--eval', "import 'flood-it-5x5'"], {
    cwd: app,
  });
  assert.deepEqual(brokenLinks(join(app, 'node_modules/flood-it-5x5')), []);
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
    cwd: app,
    stdio: 'inherit',
  });
  for (const framework of Object.keys(TEMPLATES)) checkTemplate(join(app, 'templates'), framework);
  await playInBrowser(app);
  console.log(`✔ installed from a ${name}: imports in Node, type-checks, and wins in a browser`);
}

try {
  await check('tarball', pack(scratch));
  await check('git-url', `git+${pathToFileURL('.')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
