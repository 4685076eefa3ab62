// Publishing starts from where the puzzle goes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBuilder } from '../support/author.js';
import { assertWellMade, textOf } from '../support/site.js';

const buttonsShown = ({ page }) =>
  page.$$eval('.route button', (buttons) =>
    buttons.filter((button) => button.checkVisibility()).map((button) => button.innerText),
  );

test('nothing is offered before a destination is chosen, and then only its steps', async () => {
  const author = await openBuilder();
  await author.press('Publish');
  assert.deepEqual(await buttonsShown(author), []);
  for (const [destination, buttons] of Object.entries({
    class: ['Copy the class link', 'See it as a learner', 'Open results'],
    course: ['Download the SCORM zip'],
    wordpress: ['Download the plugin', 'Copy the shortcode'],
    site: ['Download the page', 'Copy the link', 'Copy the iframe'],
    paper: ['Print the worksheet'],
  })) {
    await author.goTo(destination);
    await author.page.waitForSelector(`.route ::-p-text(${buttons.at(-1)})`);
    assert.deepEqual(await buttonsShown(author), buttons);
    await assertWellMade(author.page, { within: '.publishing' });
  }
  await author.page.reload();
  assert.deepEqual(await buttonsShown(author), ['Print the worksheet']);
});

test('where there is no learner’s ID, it says that a drawn puzzle is one board for everyone', async () => {
  const author = await openBuilder();
  await author.goTo('wordpress');
  assert.doesNotMatch(await textOf(author.page, '.publishing'), /for everyone/);
  await author.type('Seed', 'mine');
  await author.press('Set');
  await author.press('A different board for each learner');
  assert.match(await textOf(author.page, '.caution'), /puzzle 2 is one board for everyone/);
  await author.press('Use the gentle set');
  await author.goTo('site');
  assert.match(await textOf(author.page, '.caution'), /1, 2, 3, and 4 is one board for everyone/);
  await author.goTo('course');
  assert.doesNotMatch(await textOf(author.page, '.publishing'), /for everyone/);
});
