// Publishing starts from where the puzzle goes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBuilder } from '../support/author.js';
import { assertWellMade, textOf } from '../support/site.js';

const buttonsShown = ({ page }) =>
  page.$$eval('.publishing button', (buttons) =>
    buttons.filter((button) => button.checkVisibility()).map((button) => button.innerText),
  );

test('nothing is offered before a destination is chosen, and then only its steps', async () => {
  const author = await openBuilder();
  await author.page.waitForNetworkIdle();
  assert.deepEqual(await buttonsShown(author), []);
  for (const [destination, buttons] of Object.entries({
    'A course system (SCORM)': ['Download the SCORM zip'],
    WordPress: ['Download the plugin', 'Copy the shortcode'],
    'Another site': ['Download the page', 'Copy the link', 'Copy the iframe'],
    Paper: ['Print the worksheet'],
  })) {
    await author.press(destination);
    assert.deepEqual(await buttonsShown(author), buttons);
    await assertWellMade(author.page, { within: '.publishing' });
  }
  await author.page.reload();
  assert.deepEqual(await buttonsShown(author), ['Print the worksheet']);
});

test('where there is no learner’s ID, it says that a drawn puzzle is one board for everyone', async () => {
  const author = await openBuilder();
  await author.press('WordPress');
  assert.doesNotMatch(await textOf(author.page, '.publishing'), /for everyone/);
  await author.press('Add a puzzle');
  await author.press('A different board for each learner');
  assert.match(await textOf(author.page, '.caution'), /puzzle 2 is one board for everyone/);
  await author.press('Use the gentle set');
  await author.press('Another site');
  assert.match(await textOf(author.page, '.caution'), /1, 2, 3, and 4 is one board for everyone/);
  await author.press('A course system');
  assert.doesNotMatch(await textOf(author.page, '.publishing'), /for everyone/);
});
