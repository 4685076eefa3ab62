// A new tab costs more than most tests do. So tabs are emptied and used again, and `npm test` lends
// each test file a browser that is already running.
import puppeteer from 'puppeteer-core';
import { launchChrome } from './browser.js';

/** Starts a browser that `Tabs` can connect to. Until they do, nothing listens to its pages. */
export async function startBrowser() {
  const browser = await launchChrome();
  await browser.disconnect();
  return { endpoint: browser.wsEndpoint(), stop: () => browser.close() };
}

/**
 * One test's tabs, each with storage of its own. They have their own connection to the browser, since
 * all that a test has emulated or injected ends with it.
 */
export class Tabs {
  #connection;
  #spare;
  #taken = [];

  static async connect(browserWSEndpoint) {
    const defaultViewport = { width: 1000, height: 900 };
    return new Tabs(
      await puppeteer.connect({ browserWSEndpoint, defaultViewport, issuesEnabled: false }),
    );
  }

  constructor(connection) {
    this.#connection = connection;
    this.#spare = connection.browserContexts().filter(({ id }) => id);
  }

  /** @param isSpoiled The test changes something that outlasts its connection, such as a font size. */
  async open({ downloadPath, isSpoiled = false } = {}) {
    const context = this.#spare.shift() ?? (await this.#connection.createBrowserContext());
    const page = (await context.pages())[0] ?? (await context.newPage());
    const origins = new Set();
    page.on('framenavigated', (frame) => origins.add(new URL(frame.url()).origin));
    this.#taken.push({ page, origins, isSpoiled });
    if (downloadPath) await context.setDownloadBehavior({ policy: 'allow', downloadPath });
    return page;
  }

  /** @param blank An empty page on the tests' own server, where a tab keeps its process. */
  async release(blank) {
    await Promise.all(this.#taken.map((tab) => empty(tab, blank)));
    await this.#connection.disconnect();
  }
}

async function empty({ page, origins, isSpoiled }, blank) {
  const context = page.browserContext();
  const { origin } = new URL(blank);
  const hasLeftServer = [...origins].some((each) => each !== origin && each !== 'null');
  const isAlone = (await context.pages()).length === 1 && !page.isClosed();
  if (isSpoiled || hasLeftServer || !isAlone || page.url().startsWith('file:'))
    return context.close();

  await page.mouse.reset();
  await page.goto(blank);
  const devtools = await page.createCDPSession();
  await Promise.all([
    devtools.send('Storage.clearDataForOrigin', {
      origin,
      storageTypes: 'local_storage,indexeddb,cookies',
    }),
    devtools.send('Page.resetNavigationHistory'),
    page.evaluate('window.name = ""; sessionStorage.clear()'),
    context.clearPermissionOverrides(),
  ]);
}
