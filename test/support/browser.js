import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromeArgs, findChrome } from './find-browser.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Starts with no window, since every caller opens its own. */
export function launchChrome(options) {
  return puppeteer.launch({
    executablePath: findChrome(),
    args: [...chromeArgs(), '--no-startup-window'],
    waitForInitialPage: false,
    ...options,
  });
}

/** Serves a folder on this machine, along with whatever is given to `add`. */
export async function serve(folder = '.') {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const { body, headers } = added.get(path) ?? {
      body: await readFile(join(folder, path)).catch(() => null),
    };
    const type = `${TYPES[extname(path)] ?? 'application/octet-stream'}; charset=utf-8`;
    response.writeHead(body === null ? 404 : 200, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** Returns the URL. */
    add(path, body, headers) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
