import { launchChrome, serve } from '../scripts/browser.js';

/** Gives `use` a Chromium page that has the widget's script. */
export async function withPage(use) {
  const [browser, server] = await Promise.all([launchChrome(), serve()]);
  try {
    const page = await browser.newPage();
    await page.goto(
      server.add(
        '/bench.html',
        '<!doctype html><script src="/dist/flood-it-5x5.js"></script><body>',
      ),
    );
    console.log(await browser.version());
    await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}
