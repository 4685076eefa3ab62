// What the widget gives a screen reader to say. Each rule here was heard to matter in Orca.
import { expect, nextFrame } from '@open-wc/testing';
import { DEFAULT_ROWS, MISS, WIN } from '../support/boards.js';
import {
  all,
  click,
  focused,
  mount,
  mountFocused,
  part,
  parts,
  playRoute,
  press,
  searchesEnd,
  textOf,
} from '../support/player.js';

const KEYS = 'Keys 1–4 play a color. Arrows choose, Space plays, Backspace undoes. Enter checks.';

/** The text that an action puts in live regions which were there before it: one entry a region. */
async function said(game, action) {
  await nextFrame();
  const regions = all(game, '[aria-live]');
  const records = [];
  const observer = new MutationObserver((batch) => records.push(...batch));
  observer.observe(game.shadowRoot, { childList: true, subtree: true });
  await action();
  await nextFrame();
  observer.disconnect();

  const added = records
    .flatMap(({ addedNodes }) => [...addedNodes])
    .filter((node) => node.isConnected && node.nodeType !== Node.COMMENT_NODE);
  const outermost = added.filter((node) => !added.some((other) => other.contains(node.parentNode)));
  return regions
    .filter((region) => region.getAttribute('aria-live') === 'polite')
    .map((region) =>
      outermost.filter((node) => node.parentElement.closest('[aria-live]') === region),
    )
    .map((nodes) => textOf({ textContent: nodes.map((node) => node.textContent).join('') }))
    .filter(Boolean);
}

const saidOn = (game, ...keys) => said(game, () => press(...keys));

/** A widget, with the focus on a field just before it. */
async function mountAhead(attributes) {
  const game = await mount(attributes);
  game.before(document.createElement('input'));
  game.previousElementSibling.focus();
  return game;
}

describe('arriving', () => {
  it('gives the name, how the run stands and the keys, once for each visit', async () => {
    const game = await mountAhead();
    await playRoute(game, '1');
    const arrival = [
      `Flood-It puzzle. Move 1: Coral. 4 of 25 tiles flooded. Touching Blue, Gold, and Teal. 7 moves left. ${KEYS}`,
    ];
    expect(await saidOn(game, 'Tab')).to.eql(arrival);
    expect(await saidOn(game, 'ArrowRight')).to.eql([]);
    expect(await saidOn(game, 'Tab', 'Shift+Tab')).to.eql([]);
    expect(await saidOn(game, 'Shift+Tab', 'Tab')).to.eql(arrival);
  });

  it('at an ending gives the card, and what still works', async () => {
    const game = await mountAhead();
    await playRoute(game, WIN);
    game.check();
    expect(await saidOn(game, 'Tab')).to.eql(['Only Restart works now.']);
    expect(focused(game).ariaLabel).to.equal('1,000 points: Complete in 8, the proven minimum.');
  });

  it('waits for the colors, since a reader focuses other buttons in passing', async () => {
    const game = await mountAhead();
    expect(await said(game, () => part(game, 'undo').focus())).to.eql([]);
    expect(await saidOn(game, 'Shift+Tab')).to.match(/^Flood-It puzzle\./);
  });

  it('by a click gives the move alone', async () => {
    const game = await mountAhead();
    expect(await said(game, () => click(parts(game, 'swatch')[1]))).to.match(/^Coral took 3/);
  });
});

describe('an action', () => {
  it('that moves or undoes is one message, with the colors that the region touches', async () => {
    const game = await mountFocused();
    const standing = '4 of 25 flooded. Touching Blue, Gold, and Teal. 7 moves left.';
    expect(await saidOn(game, '2')).to.eql([`Coral took 3 tiles. ${standing}`]);
    await press('3');
    expect(await saidOn(game, 'Backspace')).to.eql([`Move 2 undone. ${standing}`]);
  });

  it('by a digit leaves the focus, and an arrow back to it names the color', async () => {
    const game = await mountFocused();
    const coral = focused(game);
    await press('3');
    expect(focused(game) === coral).to.equal(true);
    expect(await saidOn(game, 'ArrowLeft')).to.eql(['Coral']);
    expect(await saidOn(game, 'ArrowLeft')).to.eql([]);
    expect(focused(game).id).to.equal('color-0');
  });

  it('that is repeated gets the same words, in text that differs', async () => {
    const game = await mountFocused();
    expect(await saidOn(game, '1')).to.eql(['The region is already Blue.']);
    const first = part(game, 'status').textContent;
    expect(await saidOn(game, '1')).to.eql(['The region is already Blue.']);
    expect(part(game, 'status').textContent).not.to.equal(first);
  });

  for (const [ending, route, checks, name] of [
    ['wins', WIN, 1, /^1,000 points: Complete/],
    ['deadlocks', MISS, 2, /^Deadlock: Two strikes, 19 tiles short/],
  ] as const) {
    it(`that ${ending} is spoken by the card's focus alone, and each one after it once`, async () => {
      const game = await mountFocused();
      await playRoute(game, route);
      if (checks > 1) await press('Enter');
      expect(await saidOn(game, 'Enter')).to.eql([]);
      expect(focused(game).ariaLabel).to.match(name);
      expect(await saidOn(game, 'Enter')).to.eql(['Only Restart works now.']);
      expect(await saidOn(game, 'Tab', 'Enter')).to.eql([
        'Restarted. Pick colors to flood the board in 8 moves. Touching Coral.',
      ]);
      expect(focused(game).id).to.equal('color-1');
    });
  }

  it('renames only the tiles that it takes, and the first', async () => {
    const game = await mount();
    await playRoute(game, '1');
    const before = parts(game, 'tile').map(textOf);
    await playRoute(game, '2');
    const changed = parts(game, 'tile')
      .map(textOf)
      .filter((name, tile) => name !== before[tile]);
    expect(changed).to.eql(['Gold, flooded', 'Flooded', 'Flooded']);
  });
});

describe('text that opens', () => {
  it('takes the focus on Down, and has its first words to say', async () => {
    const game = await mount();
    all(game, 'summary')[0].focus();
    await press('Enter', 'ArrowDown');
    expect(focused(game).ariaLabel).to.equal('How to play');
    expect(focused(game).getAttribute('aria-description')).to.match(
      /^To flood the board is to make it all one color\. Your region/,
    );
  });

  it('is one message for the lesson, and one more for each step', async () => {
    const game = await mount(`mode="practice" board="${DEFAULT_ROWS}"`);
    part(game, 'optimal').focus();
    const opening = await said(game, () => press('Enter').then(() => searchesEnd(game)));
    expect(opening).to.eql(['The optimum is 8 moves.']);
    expect(all(game, '.lesson [aria-live]').map(textOf)).to.eql(['']);

    const captions = (text) => [`Optimal (8) ${text} Largest region (9) ${text}`];
    const firstMove = 'Move 1: Coral. 4 of 25 tiles flooded.';
    expect(await saidOn(game, 'ArrowRight')).to.eql(captions(firstMove));
    expect(await saidOn(game, 'ArrowLeft')).to.eql(captions('1 of 25 tiles flooded.'));
    expect(await saidOn(game, 'ArrowLeft')).to.eql(['This is the start.']);
    await press('ArrowDown');
    expect(focused(game).ariaLabel).to.equal('The optimum is 8 moves.');
  });

  it('says so, each time, when a replay has no more moves', async () => {
    const replay = await mount('mode="replay" step="8"');
    parts(replay, 'button')[1].focus();
    for (const key of ['Enter', 'ArrowRight'])
      expect(await saidOn(replay, key)).to.eql(['That was the last move.']);
  });
});

describe('news', () => {
  it('waits until a widget is used', async () => {
    for (const attributes of ['', 'mode="replay"', 'board="zz"']) {
      const game = await mount(attributes);
      expect(all(game, '[aria-live=polite]').map(textOf).join(''), attributes).to.equal('');
    }
  });

  it('of a new puzzle says which colors it touches', async () => {
    const game = await mountFocused();
    const [message] = await said(game, () => (game.board = '012/210'));
    expect(message).to.match(/^Pick colors to .* Touching Coral and Gold\.$/);
  });

  it('of an error is spoken', async () => {
    const game = await mountFocused();
    const messages = await said(game, () => game.setAttribute('board', 'zz'));
    expect(messages).to.have.length(1);
    expect(messages[0]).to.match(/^This puzzle cannot start\. Row 1, column 1/);
  });

  it('of a search names what is waited for, and no percentage', async () => {
    const game = await mount('mode="practice" seed="slow" size="32" colors="10"');
    part(game, 'hint').focus();
    expect(await saidOn(game, 'Enter')).to.eql(['Searching for a hint…']);
    expect(all(game, 'progress').map(({ ariaHidden }) => ariaHidden)).to.eql(['true']);
  });
});
