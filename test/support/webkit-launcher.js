import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.js';

/** Runs @web/test-runner's pages in WebKitGTK, through WebDriver. It needs a display: use xvfb-run. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  concurrency = 1;
  #driver;
  #url;
  #active = new Set();

  async command(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async #start() {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    this.#driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
      // With no graphics card it would composite through Mesa's software driver, which can crash.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    });
    await once(this.#driver, 'spawn');
    for (let tries = 0; tries < 100; tries++) {
      if (await this.command('GET', '/status').catch(() => false)) break;
      await sleep(100);
    }
    const { sessionId } = await this.command('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    await this.command('POST', '/window/rect', { width: 900, height: 1000 });
  }

  async startSession(id, url) {
    if (!this.#driver) await this.#start();
    this.#active.add(id);
    await this.command('POST', '/url', { url });
  }

  isActive(id) {
    return this.#active.has(id);
  }

  getBrowserUrl() {
    return this.command('GET', '/url');
  }

  async stopSession(id) {
    this.#active.delete(id);
    await this.command('POST', '/url', { url: 'about:blank' });
    return {};
  }

  async stop() {
    if (!this.#driver) return;
    await this.command('DELETE', '').finally(() => this.#driver.kill());
  }
}
