// Uses the builder as an author does.
import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newPage, scratch, server } from './site.js';

export async function openBuilder(url = `${server.origin}/dist/builder.html`) {
  const downloadPath = mkdtempSync(join(scratch, 'downloads-'));
  const page = await newPage({ downloadBehavior: { policy: 'allow', downloadPath } });
  await page.goto(url);

  const drawn = () =>
    page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const control = (name) =>
    page.waitForSelector(
      `::-p-xpath(//button[starts-with(normalize-space(), "${name}")] | //label[starts-with(normalize-space(), "${name}")]/*)`,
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
    output: (name) =>
      page
        .locator(`[data-output="${name}"]`)
        .filter((output) => output.textContent !== 'Searching…')
        .map((output) => output.textContent)
        .wait(),
    /** Returns the downloaded file's path. */
    async download(name, how) {
      const before = readdirSync(downloadPath);
      await press(name, how);
      for (let tries = 0; tries < 400; tries++) {
        const file = readdirSync(downloadPath).find(
          (file) => !before.includes(file) && /\.(zip|html|js|png)$/.test(file),
        );
        if (file && !existsSync(join(downloadPath, `${file}.crdownload`)))
          return join(downloadPath, file);
        await sleep(50);
      }
      throw new Error(`"${name}" downloaded nothing.`);
    },
  };
}
