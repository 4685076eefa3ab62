import { launchChrome, serve } from '../test/support/browser.js';

export const scriptIn = (folder) => `/${folder}/dist/flood-it-5x5.js`;

/**
 * Gives `use` a function that opens a Chromium page in a process of its own, with the script of a
 * package's folder in it, or with none.
 */
export async function withBrowser(use) {
  const [browser, server] = await Promise.all([launchChrome(), serve()]);
  async function open(folder) {
    const page = await (await browser.createBrowserContext()).newPage();
    const script = folder ? `<script src="${scriptIn(folder)}"></script>` : '';
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
    await page.goto(server.add('/bench.html', `<!doctype html>${script}<body><h1>A post</h1>`));
    return page;
  }
  try {
    console.log(await browser.version());
    await use(open);
  } finally {
    await browser.close();
    server.close();
  }
}
