import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { GREEDY, MISS, WIN } from '../support/boards.js';
import {
  all,
  click,
  expectAccessible,
  focused,
  historyOf,
  listen,
  mount,
  mountFocused,
  part,
  parts,
  playRoute,
  press,
  status,
  textOf,
  typeRoute,
  typesOf,
} from '../support/player.js';

const BUTTONS =
  '<button slot="complete">Next</button><button slot="deadlock">Why</button><p>No script</p>';
const solidOf = (game) => all(game, '.solid').map(textOf);
const shownChildren = (game) => [...game.children].filter((child) => child.offsetWidth).map(textOf);

async function mountWithButtons(attributes = '') {
  const game = await fixture(`<flood-it-5x5 ${attributes}>${BUTTONS}</flood-it-5x5>`);
  game.focus();
  return game;
}

describe('the status line', () => {
  it('says what each move did, and what to do next', async () => {
    const game = await mountFocused();
    const after = async (...keys) => {
      await press(...keys);
      return [status(game), ...solidOf(game)];
    };
    expect(await after('Backspace')).to.eql(['There is no move to undo.']);
    expect(await after('4')).to.eql(['Teal took no tiles. 1 of 25 flooded.']);
    expect(await after('Backspace', '2', '1')).to.eql(['Blue took 1 tile. 5 of 25 flooded.']);
    expect(await after(...'342132')).to.eql([
      'Out of moves, with 1 tile left. Undo is free. Check would cost a strike.',
      'Undo',
    ]);
    expect(await after('Enter', 'Backspace', 'Enter')).to.eql([
      'Not flooded yet, with 1 move left. Checking early costs nothing.',
    ]);
    expect(await after('4')).to.eql(['All 25 tiles flooded. Press Check board.', 'Check board']);
  });

  it('mentions the strike of a resumed run', async () => {
    const game = await mount();
    game.restore({ ...game.state, history: [1], strikes: 1 });
    await game.ready;
    expect(status(game)).to.equal('Welcome back. Strikes: 1 of 2. 4 of 25 flooded.');
  });
});

describe('a flooded board', () => {
  it('has a Check on it, which a double-click on the last tile does not press', async () => {
    const game = await mount('board="000/010/000"');
    await click(parts(game, 'tile')[4], 2);
    expect([historyOf(game), game.state.status]).to.eql(['1', 'playing']);
    await aTimeout(700);
    await click(all(game, '.prompt')[0]);
    expect(game.state.score).to.equal(1000);
  });

  it('over the limit has only text, and Undo is the solid button', async () => {
    const game = await mount();
    await playRoute(game, GREEDY);
    await click(all(game, '.prompt')[0]);
    expect([game.state.strikes, parts(game, 'check').length, solidOf(game)]).to.eql([
      0,
      1,
      ['Undo'],
    ]);
  });
});

describe('an ending', () => {
  for (const [attributes, route, checks, card] of [
    ['', WIN, 1, '1,000 points Complete in 8, the proven minimum.'],
    ['slack="1"', GREEDY, 1, '1,000 points Complete in 9 moves.'],
    ['', MISS, 2, 'Deadlock Two strikes, 19 tiles short. It can be done in 8 moves.'],
    ['', GREEDY, 2, 'Deadlock Two strikes, 1 move over. It can be done in 8 moves.'],
  ]) {
    it(`says "${card}", takes the focus, and answers a spare key`, async () => {
      const game = await mountFocused(attributes);
      await playRoute(game, route);
      await press(...Array(checks).fill('Enter'));
      expect([status(game), solidOf(game)]).to.eql([card, ['Restart']]);
      expect(part(game, 'result').contains(part(game, 'status'))).to.equal(true);
      await expectAccessible(game);

      const events = listen(game);
      for (const key of ['Enter', ' ', '1', 'Backspace', 'ArrowRight']) {
        game.restore(game.state);
        await press(key);
        expect(status(game), key).to.equal(`${card} Only Restart works now.`);
      }
      expect([events, focused(game) === part(game, 'result')]).to.eql([[], true]);
    });
  }

  it('does not promise a route that nobody has found', async () => {
    const game = await mount('seed="a" size="6" limit="20"');
    await playRoute(game, String((game.state.tiles[0] + 1) % 4));
    game.restore({
      ...game.state,
      history: Array.from({ length: 20 }, (_, at) => (game.state.tiles[0] + (at % 2)) % 4),
      strikes: 2,
      status: 'deadlocked',
    });
    await game.ready;
    expect(status(game)).to.match(/^Deadlock Two strikes, \d+ tiles short.$/);
  });

  it('leaves a focus that is elsewhere, until focus() is called', async () => {
    const game = await mount();
    await playRoute(game, WIN);
    game.check();
    await nextFrame();
    expect(focused(game)).to.equal(null);
    game.focus();
    expect(focused(game) === part(game, 'result')).to.equal(true);
  });

  it('maps the move in which each tile fell, over the real board', async () => {
    const game = await mount();
    await playRoute(game, WIN);
    game.check();
    await game.ready;
    const discs = all(game, '.disc').map((disc) => [
      disc.offsetTop,
      disc.offsetLeft,
      textOf(disc) || '0',
    ]);
    discs.sort(([topA, leftA], [topB, leftB]) => topA - topB || leftA - leftB);
    expect(discs.map(([, , move]) => move).join('')).to.equal('0134511476323454356754678');
    expect(parts(game, 'region')).to.have.length(25);
  });

  it('shows the host’s button for that ending alone, in place of a solid one of its own', async () => {
    const game = await mountWithButtons();
    expect(shownChildren(game)).to.eql([]);
    for (const [route, checks, shown] of [
      [WIN, 1, 'Next'],
      [MISS, 2, 'Why'],
    ]) {
      game.restart();
      await playRoute(game, route);
      await press(...Array(checks).fill('Enter'));
      expect([shownChildren(game), solidOf(game)]).to.eql([[shown], []]);
      await expectAccessible(game);
    }
    game.replaceChildren();
    await nextFrame();
    expect(solidOf(game)).to.eql(['Restart']);
  });

  it('gives the host’s button no half of a double-click, and then its keys and the way back', async () => {
    const game = await mountWithButtons();
    let presses = 0;
    game.firstChild.addEventListener('click', () => (game.seed = `puzzle ${++presses}`));
    await playRoute(game, WIN);
    await click(part(game, 'check'), 2);
    expect([game.state.score, presses]).to.eql([1000, 0]);

    await press('Tab');
    expect(document.activeElement === game.firstChild).to.equal(true);
    await press('Enter');
    expect([presses, game.state.status, focused(game)?.part.value]).to.eql([
      1,
      'playing',
      'swatch',
    ]);
  });

  it('in practice keeps Undo and Show optimal, beside the host’s button', async () => {
    const game = await mountWithButtons('mode="practice"');
    await typeRoute(GREEDY);
    expect(shownChildren(game)).to.eql(['Next']);
    expect(parts(game, 'button').map(textOf)).to.eql(['Undo', 'Show optimal', 'Restart']);
    const events = listen(game);
    await press('Enter');
    expect(status(game)).to.contain('Undo or Restart to play on.');
    await click(part(game, 'undo'));
    expect([typesOf(events), shownChildren(game), focused(game).part.value]).to.eql([
      ['undo'],
      [],
      'swatch',
    ]);
  });
});
