import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'flood-it-5x5/engine';
import { regionOf } from '../support/reference.js';
import { host, SCRIPT, stateOf, visit } from '../support/site.js';

const withRole = (node, role) =>
  node.role === role ? [node] : (node.children ?? []).flatMap((child) => withRole(child, role));
const spoken = (node) =>
  withRole(node, 'StaticText')
    .map(({ name }) => name)
    .join('');

/** The game as a screen reader has it. */
async function listen(page) {
  const tree = await page.accessibility.snapshot({ interestingOnly: false });
  const [toolbar] = withRole(tree, 'toolbar');
  const colors = withRole(toolbar, 'button');
  const rows = withRole(tree, 'row').map((row) => withRole(row, 'cell').map(({ name }) => name));
  const cells = rows.flat();
  const tiles = cells.map((cell) => colors.findIndex(({ name }) => name === cell.split(',')[0]));
  const statuses = withRole(tree, 'status');
  assert.equal(statuses.length, 1);
  return {
    board: { width: rows[0].length, height: rows.length, tiles },
    region: cells.flatMap((cell, tile) => (cell.endsWith('in the region') ? [tile] : [])),
    cursor: colors.findIndex(({ focused }) => focused),
    current: colors.findIndex(({ disabled }) => disabled),
    help: toolbar.description,
    status: spoken(statuses[0]),
  };
}

test('a board never seen before can be won from the accessibility tree alone', async () => {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 seed="unseen" size="5x4"></flood-it-5x5>`));
  await page.keyboard.press('Tab');
  let heard = await listen(page);
  assert.match(heard.help, /Space plays.*Enter checks/);
  const limit = Number(/at most (\d+) moves/.exec(heard.status)[1]);

  for (let move = 1; move <= limit; move++) {
    assert.deepEqual([heard.region, heard.current], [regionOf(heard.board), heard.board.tiles[0]]);
    const [color] = solve(heard.board).moves;
    while ((await listen(page)).cursor !== color) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    heard = await listen(page);
    assert.ok(heard.status.startsWith(`Move ${move}:`));
  }
  assert.match(heard.status, /Press Check board/);
  await page.keyboard.press('Enter');
  assert.match((await listen(page)).status, /1,000 points/);
  assert.equal((await stateOf(page)).score, 1000);
});
