// Installs the last build outside the checkout, from a tarball and from a git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  const recipe = docsSnippet('docs/frameworks.md', framework);
  const files = {
    [`Recipe.${framework}`]: recipe,
    [`Mistaken.${framework}`]: MISTAKES.reduce(
      (text, [from, to]) => text.replace(from, to),
      recipe,
    ),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { stdout } = spawnSync(process.execPath, [resolve(checker), ...options], {
    cwd: folder,
    encoding: 'utf8',
  });
  const complaints = stdout.split('\n').filter((line) => /error TS| ERROR /.test(line));
  assert.deepEqual(
    complaints.filter((line) => !line.includes('Mistaken.')),
    [],
  );
  for (const [, , complaint] of MISTAKES) assert.match(stdout, complaint);
  for (const name of Object.keys(files)) rmSync(join(folder, name));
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

/** Installs packages in a new app, and returns the app's folder and this package's files in it. */
function install(name, ...packages) {
  const app = join(scratch, name);
  cpSync('test/package/consumer', app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  npm(app, 'install', '--allow-git=all', '--prefer-offline', '--no-audit', ...packages);
  execFileSync(process.execPath, ['--input-type=module', '--eval', "import 'flood-it-5x5'"], {
    cwd: app,
  });
  const files = readdirSync(join(app, 'node_modules/flood-it-5x5'), { recursive: true }).sort();
  return { app, files };
}

try {
  const frameworks = ['@types/react', 'react-to-print', ...Object.keys(TEMPLATES)].map(
    (name) => `${name}@${devDependencies[name]}`,
  );
  const { app, files } = install('tarball', pack(scratch, '--ignore-scripts'), ...frameworks);
  assert.deepEqual(brokenLinks(join(app, 'node_modules/flood-it-5x5')), []);
  for (const snippet of ['react', 'react-hydrated', 'react-print'])
    writeFileSync(join(app, `${snippet}.tsx`), docsSnippet('docs/frameworks.md', snippet));
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
    cwd: app,
    stdio: 'inherit',
  });
  for (const framework of Object.keys(TEMPLATES)) checkTemplate(join(app, 'templates'), framework);
  await playInBrowser(app);
  console.log('✔ installed from a tarball: imports in Node, type-checks, and wins in a browser');

  assert.deepEqual(install('git-url', `git+${pathToFileURL('.')}`).files, files);
  console.log('✔ installed from a git URL: builds the same files, and imports in Node');
} finally {
  rmSync(scratch, { recursive: true });
}
