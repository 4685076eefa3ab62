import { readdirSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromeArgs, findChrome, findOnPath } from './test/support/find-browser.js';
import { freePort } from './test/support/free-port.js';
import { userInputPlugin } from './test/support/user-input-plugin.js';
import { WebKitLauncher } from './test/support/webkit-launcher.js';

const TEST_FILES = readdirSync('test/element').filter((name) => name.endsWith('.test.ts'));

const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: findChrome(), args: chromeArgs() } }),
  firefox: () => {
    const executablePath = findOnPath('firefox-esr', 'firefox');
    const launcher = chromeLauncher({
      launchOptions: {
        browser: 'firefox',
        executablePath,
        headless: true,
        args: [],
        extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
      },
    });
    return Object.assign(launcher, { name: 'Firefox' });
  },
  webkit: () => new WebKitLauncher(),
};

export default {
  files: 'test/element/*.test.ts',
  browsers: (process.env.BROWSERS ?? 'chromium').split(',').map((name) => LAUNCHERS[name]()),
  // Real keys go to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  hostname: '127.0.0.1',
  // `npm test` starts one runner for each browser, and they would all try the same port first.
  port: await freePort(),
  nodeResolve: true,
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    userInputPlugin(),
  ],
  // Lit's development build announces itself.
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('lit.dev/msg/dev-mode'),
  browserStartTimeout: 90_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000 } },
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <script>window.testFiles = ${JSON.stringify(TEST_FILES)}</script>
      <script type="module" src="${framework}"></script>
    </html>`,
};
