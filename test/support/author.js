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

  /** Tries one destination after another until the thing is there, and opens what folds it away. */
  async function reveal(xpath) {
    const find = (xpath) => document.evaluate(xpath, document).iterateNext();
    let found = (await page.evaluateHandle(find, xpath)).asElement();
    // The link comes last, since it may appear late.
    for (const destination of ['course', 'wordpress', 'paper', 'site']) {
      if (found) break;
      await page.click(`.destinations .${destination}`);
      await drawn();
      found = (await page.evaluateHandle(find, xpath)).asElement();
    }
    found ??= await page.waitForFunction(find, {}, xpath);
    const summary = await found.evaluateHandle((element) =>
      element.closest('details:not([open])')?.querySelector('summary'),
    );
    await summary.asElement()?.click();
    return found;
  }

  const control = (name) =>
    reveal(
      `//button[starts-with(normalize-space(), "${name}")] | //label[starts-with(normalize-space(), "${name}")]/*`,
    );

  async function press(name, how = 'click') {
    await (await control(name))[how]();
    await drawn();
  }

  return {
    page,
    drawn,
    control,
    press,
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
      await (await control(name)).select(value);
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
          (file) => !before.includes(file) && /\.(zip|html|js|png)$/.test(file),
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
    field.type === 'checkbox' ? field.checked : field.value,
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
