import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { host, SCRIPT, visit } from '../support/site.js';

const COUNT_CALLBACKS = `<script>
  callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const original = window[name];
    window[name] = (callback, ...rest) => original(() => { callbacks++; callback(); }, ...rest);
  }
  const { postMessage: post } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) { callbacks++; post.call(this, message); };
</script>`;

async function callbacksInAWhile(page) {
  await page.evaluate('callbacks = 0');
  await sleep(400);
  return page.evaluate('callbacks');
}

test('a hundred idle widgets run no timer or frame callback', async () => {
  const kinds = ['', 'mode="practice"', 'persist', 'seed="a" size="14" mode="practice"'];
  const widgets = kinds.map((attributes) =>
    `<flood-it-5x5 ${attributes}></flood-it-5x5>`.repeat(25),
  );
  const page = await visit(host(COUNT_CALLBACKS + SCRIPT + widgets.join('')));
  await page.$$eval('flood-it-5x5', (games) => games.forEach((game) => game.play(1)));
  assert.equal(await callbacksInAWhile(page), 0);
});

test('twenty diagrams with their boards, moves and highlights written out run no search and no timer', async () => {
  const diagram = `<flood-it-5x5 mode="diagram" board="${'0123/'.repeat(7)}" moves="12" highlight="3 4"></flood-it-5x5>`;
  // Every search begins by putting its graph in typed arrays.
  const countArrays = `<script>arrays = 0; Int32Array = class extends Int32Array { constructor(...args) { super(...args); arrays++; } }</script>`;
  const small = diagram.replace('0123/', '');
  const page = await visit(
    host(COUNT_CALLBACKS + countArrays + SCRIPT + (diagram + small).repeat(10)),
  );
  await sleep(200);
  assert.equal((await page.$$('flood-it-5x5 >>> li')).length, 40);
  assert.deepEqual(await page.evaluate('[callbacks, arrays]'), [0, 0]);
});

test('removed widgets stop working and are collected, in mid-search too', async () => {
  const page = await visit(host(COUNT_CALLBACKS + SCRIPT + '<body>'));
  await page.evaluate(async () => {
    const large = { seed: 'a', size: 32, colors: 10 };
    const kinds = [
      {},
      { persist: true },
      { mode: 'practice' },
      large,
      { ...large, mode: 'practice' },
    ];
    window.widgets = [];
    for (const properties of [...kinds, ...kinds]) {
      const game = document.body.appendChild(
        Object.assign(document.createElement('flood-it-5x5'), properties),
      );
      void game.ready;
      await null;
      game.play(1);
      game.shadowRoot.querySelector('[part~=optimal]')?.click();
      window.widgets.push(new WeakRef(game));
    }
  });
  const devtools = await page.createCDPSession();
  async function survivors() {
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.widgets.filter((widget) => widget.deref()).length);
  }

  assert.ok((await callbacksInAWhile(page)) > 0, 'the searches are running');
  assert.equal(await survivors(), 10);
  const searching = await page.evaluate(async () => {
    for (const game of document.querySelectorAll('flood-it-5x5')) game.seed &&= 'b';
    await new Promise((resolve) => setTimeout(resolve));
    const { length } = [...document.body.children].filter((game) => game.state === null);
    document.body.replaceChildren();
    return length;
  });
  assert.equal(searching, 2);
  assert.equal(await callbacksInAWhile(page), 0);
  assert.equal(await survivors(), 0);
});

test('a widget is collected however its page made it', async () => {
  const page = await visit(host(`${SCRIPT}<main></main>`));
  await page.$eval('main', async (main) => {
    const markup = '<flood-it-5x5 persist></flood-it-5x5>';
    const template = Object.assign(document.createElement('template'), { innerHTML: markup });
    const ways = [
      () => (main.innerHTML = markup),
      () => main.append(template.content.cloneNode(true)),
      () => main.append(document.importNode(template.content, true)),
      () => main.append(new DOMParser().parseFromString(markup, 'text/html').body.firstChild),
    ];
    window.widgets = [];
    for (const insert of ways) {
      insert();
      await main.firstChild.ready;
      window.widgets.push(new WeakRef(main.firstChild));
      main.replaceChildren();
    }
    await new Promise(requestAnimationFrame);
  });
  const devtools = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const areKept = await page.evaluate(() => window.widgets.map((widget) => !!widget.deref()));
  assert.deepEqual(areKept, [false, false, false, false]);
});
