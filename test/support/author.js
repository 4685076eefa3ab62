// Uses the builder as an author does.
import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newPage, scratch, server, valueOnce } from './site.js';

export async function openBuilder(url = `${server.origin}/dist/builder.html`) {
  const downloadPath = mkdtempSync(join(scratch, 'downloads-'));
  const page = await newPage({ downloadPath });
  await page.goto(url);

  const drawn = () =>
    page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

  const find = async (xpath) =>
    (
      await page.evaluateHandle((xpath) => document.evaluate(xpath, document).iterateNext(), xpath)
    ).asElement();

  /** Clicks what is on show of these, and waits for the page to follow. */
  async function clickShown(selector) {
    const shown = await page.evaluateHandle(
      (selector) => [...document.querySelectorAll(selector)].find((each) => each.checkVisibility()),
      selector,
    );
    if (!shown.asElement()) return;
    await shown.click();
    await drawn();
  }

  /** Opens the panel and the fold that hold it. On a phone, what is in no panel needs them closed. */
  async function uncover(element) {
    const panel = await element.evaluate((element) => element.closest('.panel > *')?.className);
    const isShown = panel && (await page.$eval(`.${panel}`, (each) => each.checkVisibility()));
    if (!isShown) await clickShown('.panel-title .on-phone button');
    if (panel === 'settings' && !isShown)
      await clickShown('.panel-title > .quiet, #panel-buttons > :first-child');
    if (panel === 'publishing' && !isShown) await clickShown('#publish');
    const summary = await element.evaluateHandle((element) =>
      element.closest('details:not([open])')?.querySelector('summary'),
    );
    await summary.asElement()?.click();
  }

  async function goTo(destination) {
    const button = await page.$(`.destination.${destination}`);
    await uncover(button);
    await clickShown(`.destination.${destination}[aria-expanded=false]`);
  }

  /** Tries one destination after another until the thing is there, and brings it into view. */
  async function reveal(xpath) {
    // A link comes last, since it may appear late.
    const last = xpath.includes('class link') ? 'class' : 'site';
    for (const destination of ['course', 'wordpress', 'paper', 'class', last]) {
      if (await find(xpath)) break;
      if (await page.$(`.destination.${destination}`)) await goTo(destination);
    }
    const found = await page.waitForFunction(
      (xpath) => document.evaluate(xpath, document).iterateNext(),
      { timeout: 10_000 },
      xpath,
    );
    await uncover(found);
    return found;
  }

  /** By the start of its name, as a screen reader has that. */
  const control = (name) => {
    const [says, isLabelled] = [
      `starts-with(normalize-space(), "${name}")`,
      `starts-with(@aria-label, "${name}")`,
    ];
    return reveal(
      `(//button[${says}] | //label[${says}]/*[not(self::span)] | //input[@id = //label[${says}]/@for] | //*[${isLabelled}])` +
        '[not(ancestor::*[@class = "on-phone"] or ancestor::dialog[not(@open)])]',
    );
  };

  async function press(name, how = 'click') {
    if (name.startsWith('Use the') && !(await page.$('.menu'))) {
      await press('Set');
      // In a builder that is still as it opened, that alone gives the ready set.
      if (name.includes('ready') && (await page.$$('.thumbnail')).length === 5) return;
    }
    await (await control(name))[how]();
    await drawn();
  }

  return {
    page,
    drawn,
    control,
    press,
    goTo,
    /** Leaves first, since a search that ends in the open page writes its own design to the address. */
    async reopen(address) {
      await page.goto('about:blank');
      await page.goto(address);
    },
    async type(name, text) {
      const field = await control(name);
      await field.evaluate((input) => input.select());
      await field.type(text);
      await page.keyboard.press('Tab');
      await drawn();
    },
    async choose(name, value) {
      const field = await control(name);
      const radio = await field.$(`input[value="${value}"]`);
      await (radio ? radio.click() : field.select(value));
      await drawn();
    },
    async output(name) {
      await reveal(`//*[@data-output="${name}"]`);
      return valueOnce(
        page,
        (name) => {
          const text = document.querySelector(`[data-output="${name}"]`)?.textContent;
          return text !== 'Searching…' && text;
        },
        name,
      );
    },
    /** Returns the downloaded file's path. */
    async download(name, how) {
      const before = readdirSync(downloadPath);
      await press(name, how);
      for (let tries = 0; tries < 1000; tries++) {
        const file = readdirSync(downloadPath).find(
          (file) => !before.includes(file) && /\.(zip|html|js|png|svg)$/.test(file),
        );
        if (file && !existsSync(join(downloadPath, `${file}.crdownload`)))
          return join(downloadPath, file);
        await sleep(20);
      }
      throw new Error(`"${name}" downloaded nothing.`);
    },
  };
}

/** The game ID that the preview plays, once there is one. */
export const previewed = ({ page }) =>
  valueOnce(page, () => document.querySelector('flood-it-5x5')?.state.puzzle);

export const problems = async ({ page }) =>
  (await page.$$eval('.problem', (lines) => lines.map((line) => line.textContent))).join('');

export const valueOf = async (author, name) =>
  (await author.control(name)).evaluate((field) =>
    field.type === 'checkbox' ? field.checked : (field.querySelector(':checked') ?? field).value,
  );

export async function paste(author, text) {
  await (await author.control('Or paste a board')).evaluate((field) => field.select());
  await author.page.keyboard.sendCharacter(text);
  await author.press('Use this board');
}

/** Leaves the focus in the field, as a person does on the way to a button. */
export async function typeOnly(author, name, text) {
  const field = await author.control(name);
  await field.evaluate((input) => input.select());
  await field.type(text);
}
