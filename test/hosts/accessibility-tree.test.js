import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'flood-it-5x5/engine';
import { regionOf } from '../support/reference.js';
import { clickPart, host, SCRIPT, stateOf, visit, WIDGET, winBy } from '../support/site.js';

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const withRole = (node, wanted) => nodesOf(node).filter(({ role }) => role === wanted);
const textOf = (node) =>
  withRole(node, 'StaticText')
    .map(({ name }) => name)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
const treeOf = (page) => page.accessibility.snapshot({ interestingOnly: false });
const liveRegions = (tree) =>
  nodesOf(tree).filter((node) => node.live === 'polite' && textOf(node));

/** The game as a screen reader has it. */
async function listen(page) {
  const tree = await treeOf(page);
  const colors = withRole(withRole(tree, 'toolbar')[0], 'button');
  const rows = withRole(tree, 'row').map((row) => withRole(row, 'cell').map(({ name }) => name));
  const cells = rows.flat();
  const region = cells.flatMap((cell, tile) => (/flooded$/i.test(cell) ? [tile] : []));
  const regionColor = cells[0].split(',')[0];
  const tiles = cells.map((cell, tile) =>
    colors.findIndex(({ name }) => name === (region.includes(tile) ? regionColor : cell)),
  );
  const [status, cue] = liveRegions(tree).map(textOf);
  return {
    board: { width: rows[0].length, height: rows.length, tiles },
    region,
    names: colors.map(({ name }) => name),
    cursor: colors.findIndex(({ focused }) => focused),
    current: colors.findIndex(({ disabled }) => disabled),
    status,
    cue,
  };
}

test('a board never seen before can be won from the accessibility tree alone', async () => {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 seed="unseen" size="5x4"></flood-it-5x5>`));
  await page.keyboard.press('Tab');
  let heard = await listen(page);
  assert.match(heard.cue, /^Flood-It puzzle.*Space plays.*Enter checks/);
  const limit = Number(/in (\d+) moves/.exec(heard.cue)[1]);

  for (let move = 1; move <= limit; move++) {
    assert.deepEqual([heard.region, heard.current], [regionOf(heard.board), heard.board.tiles[0]]);
    const [color] = solve(heard.board).moves;
    while ((await listen(page)).cursor !== color) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    heard = await listen(page);
    assert.ok(heard.status.includes(`${heard.names[color]} took`), heard.status);
  }
  assert.match(heard.status, /Press Check board/);
  await page.keyboard.press('Enter');
  const card = withRole(await treeOf(page), 'group').find(({ focused }) => focused);
  assert.match(card.name, /1,000 points/);
  assert.equal((await stateOf(page)).score, 1000);
});

test('the counters, the board and the moves are plain text, with no images', async () => {
  const page = await visit(host(SCRIPT + WIDGET));
  await page.keyboard.press('Tab');
  await page.keyboard.type('232323232');
  const tree = await treeOf(page);
  assert.deepEqual(withRole(tree, 'image'), []);
  assert.deepEqual(textOf(tree).match(/Strikes|\d of 2\b/g), ['Strikes', '0 of 2']);
  assert.deepEqual(withRole(tree, 'listitem').map(textOf).slice(-2), [
    'Move 8: Gold.',
    'Move 9: Coral. Over the limit.',
  ]);
});

// Orca speaks each node that holds some of a new message, and cannot read a status role again.
test('a status message is the text of one node, outside any status role', async () => {
  const page = await visit(host(SCRIPT + WIDGET));
  await page.keyboard.press('Tab');
  await page.keyboard.press('2');
  const tree = await treeOf(page);
  const holdsText = ({ children = [] }) => children.some(({ role }) => role === 'StaticText');
  const holders = liveRegions(tree).map((region) => nodesOf(region).filter(holdsText).length);
  assert.deepEqual(holders, [1]);
  assert.deepEqual(withRole(tree, 'status'), []);
});

test('a disabled game says so, and so does each of its buttons', async () => {
  const page = await visit(host(`${SCRIPT}<fieldset disabled>${WIDGET}</fieldset>`));
  const tree = await treeOf(page);
  assert.match(textOf(tree), /This puzzle cannot be played now\./);
  assert.deepEqual(
    withRole(tree, 'button').map(({ disabled }) => disabled),
    Array(7).fill(true),
  );
});

test('a daily says that it is one, and has its streak in its win and no dots in its record', async () => {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 seed="daily" persist></flood-it-5x5>`));
  await page.keyboard.press('Tab');
  assert.match((await listen(page)).cue, /^Flood-It puzzle\. The daily puzzle for \w+ \d+\. Pick/);
  await winBy(page, solve(await stateOf(page)).moves);
  await page.keyboard.press('Enter');
  const tree = await treeOf(page);
  assert.match(
    withRole(tree, 'group').find(({ focused }) => focused).name,
    /minimum\. Streak 1\.$/,
  );
  assert.match(textOf(tree), /This game is over\..*Streak 1 Best 1 Won 1/);
});

test('the lesson has headings', async () => {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 mode="practice"></flood-it-5x5>`));
  await clickPart(page, 'optimal');
  await page.waitForSelector('aria/Next');
  assert.deepEqual(
    withRole(await treeOf(page), 'heading').map(({ level, name }) => [level, name]),
    [
      [2, 'The optimum is 8 moves.'],
      [3, 'Step through a route'],
      [3, 'Tiles flooded after each move'],
      [3, 'Distinct boards at each depth'],
    ],
  );
});
