const WEBDRIVER_KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Escape: '\ue00c',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  Delete: '\ue017',
};

function withWebDriver(launcher, { keys, click }) {
  const source = click
    ? {
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x: click.x, y: click.y },
          ...Array(click.count)
            .fill(['pointerDown', 'pointerUp'])
            .flat()
            .map((type) => ({ type, button: 0 })),
        ],
      }
    : {
        type: 'key',
        id: 'keyboard',
        actions: keys.map(([way, key]) => ({
          type: way === 'down' ? 'keyDown' : 'keyUp',
          value: WEBDRIVER_KEYS[key] ?? key,
        })),
      };
  return launcher.command('POST', '/actions', { actions: [source] });
}

async function withPuppeteer(page, { keys = [], click }) {
  if (click) await page.mouse.click(click.x, click.y, { count: click.count });
  for (const [way, key] of keys) await page.keyboard[way](key);
}

/** Lets a test page ask its browser for real keys and clicks. */
export function userInputPlugin() {
  return {
    name: 'user-input',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'user-input') return undefined;
      if (browser.type === 'webkit') await withWebDriver(browser, payload);
      else await withPuppeteer(browser.getPage(id), payload);
      return true;
    },
  };
}
