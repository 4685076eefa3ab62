import { launchChrome, serve } from '../test/support/browser.js';

/** Gives `use` one Chromium page for each package folder, with that package's script in it. */
export async function withPages(folders, use) {
  const [browser, server] = await Promise.all([launchChrome(), serve()]);
  try {
    const pages = [];
    for (const folder of folders) {
      const page = await (await browser.createBrowserContext()).newPage();
      const markup = `<!doctype html><script src="/${folder}/dist/flood-it-5x5.js"></script><body>`;
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
      await page.goto(server.add(`/bench-${pages.length}.html`, markup));
      pages.push(page);
    }
    console.log(await browser.version());
    await use(...pages);
  } finally {
    await browser.close();
    server.close();
  }
}
