import { expect } from '@open-wc/testing';
import { MISS, WIN } from '../support/boards.js';
import {
  historyOf,
  listen,
  mount,
  playRoute,
  searchesEnd,
  status,
  textOf,
} from '../support/player.js';

const onlyKey = () => {
  expect(localStorage.length).to.equal(1);
  return localStorage.key(0);
};

describe('persist', () => {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());

  it('stores nothing unless it is set', async () => {
    await playRoute(await mount(), WIN);
    expect(localStorage.length).to.equal(0);
  });

  it('brings back a deadlock with no event, until Restart', async () => {
    const game = await mount('persist');
    await playRoute(game, MISS);
    game.check();
    game.check();

    const again = document.createElement('flood-it-5x5');
    const events = listen(again);
    again.persist = true;
    expect([again.state, events]).to.eql([game.state, []]);
    again.restart();
    expect((await mount('persist')).state).to.include({ status: 'playing', strikes: 0 });
  });

  it('shows one run in two widgets that share a key, with events from the one played', async () => {
    const [played, twin] = [await mount('persist'), await mount('persist')];
    const events = listen(twin);
    await playRoute(played, '10');
    expect([status(twin), events]).to.eql(['Welcome back. 5 of 25 flooded.', []]);
  });

  it('keeps runs apart by id, board and settings', async () => {
    await playRoute(await mount('persist id="a"'), '1');
    for (const other of [
      'id="b"',
      'id="a" slack="1"',
      'id="a" limit="8"',
      'id="a" mode="practice"',
      'id="a" seed="x"',
    ]) {
      expect(historyOf(await mount(`persist ${other}`)), other).to.equal('');
    }
    expect(historyOf(await mount('persist id="a"'))).to.equal('1');
  });

  it('saves a run that is under way when it is turned on', async () => {
    const game = await mount();
    await playRoute(game, '10');
    game.persist = '';
    await game.ready;
    expect(historyOf(await mount('persist'))).to.equal('10');
  });

  it('loads the stored run when it is turned on again', async () => {
    const game = await mount('persist');
    await playRoute(game, '1');
    game.persist = false;
    await playRoute(game, '0');
    game.persist = true;
    expect([historyOf(game), historyOf(await mount('persist'))]).to.eql(['1', '1']);
  });

  it('keeps a stored win through play that was not saved', async () => {
    const game = await mount('persist');
    await playRoute(game, WIN);
    game.check();
    game.persist = false;
    game.restart();
    game.play(2);
    game.persist = true;
    expect([game.state.score, (await mount('persist')).state.score]).to.eql([1000, 1000]);
  });

  it('takes a win along to a new id, though a twin restarts the old one at once', async () => {
    const [game, twin] = [await mount('persist'), await mount('persist')];
    await playRoute(game, WIN);
    game.check();
    game.id = 'kept';
    twin.restart();
    expect([game.state.score, (await mount('persist id="kept"')).state.score]).to.eql([1000, 1000]);
  });

  it('hears what was played while it was out of the page', async () => {
    const [game, twin] = [await mount('persist'), await mount('persist')];
    const { parentNode } = game;
    game.remove();
    await playRoute(twin, '10');
    parentNode.append(game);
    expect(historyOf(game)).to.equal('10');
  });

  it('keeps a win that storage refused through a passing error', async () => {
    const game = await mount('persist');
    await playRoute(game, WIN[0]);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    try {
      await playRoute(game, WIN.slice(1));
      game.check();
      game.limit = 'x';
      await game.ready;
      game.limit = null;
      expect(game.state.score).to.equal(1000);
    } finally {
      Storage.prototype.setItem = setItem;
    }
  });

  it('counts a move once when two dailies share a key', async () => {
    const games = [await mount('persist seed="daily"'), await mount('persist seed="daily"')];
    const tried = () => {
      const key = Object.keys(localStorage).find((key) => key.endsWith('"days"]'));
      return Number(localStorage.getItem(key).split(':')[1]);
    };
    for (const [moves, game] of [...games, ...games].entries()) {
      await playRoute(game, String((game.state.tiles[0] + 1) % 4));
      expect(tried()).to.equal(moves + 1);
    }
  });

  it('touches storage for an action, and not for a getter or a drawing', async () => {
    const game = await mount('persist seed="daily"');
    const { getItem } = Storage.prototype;
    let reads = 0;
    Storage.prototype.getItem = function (key) {
      reads++;
      return getItem.call(this, key);
    };
    try {
      expect([game.state.strikes, game.error, await game.ready, reads]).to.eql([
        0,
        null,
        undefined,
        0,
      ]);
      game.undo();
      expect(reads).to.be.above(0);
    } finally {
      Storage.prototype.getItem = getItem;
    }
  });

  it('keeps the limit that a run was played under, and needs no search for it', async () => {
    const game = await mount('persist seed="a" size="8"');
    await game.ready;
    await playRoute(game, String((game.state.tiles[0] + 1) % 4));
    const { limit, history } = game.state;
    localStorage.setItem(
      onlyKey(),
      localStorage.getItem(onlyKey()).replace(`,${limit}|`, `,${limit + 1}|`),
    );
    expect((await mount('persist seed="a" size="8"')).state).to.deep.include({
      limit: limit + 1,
      history,
    });
  });

  it('gets the solver’s facts back after a reload, without holding up play', async () => {
    for (const [attributes, optimum, label] of [
      ['size="14" colors="6"', 20, /2 of 20 moves/],
      ['size="32" colors="10"', null, /Best known/],
    ]) {
      const first = await mount(`persist seed="a" ${attributes}`);
      await first.ready;
      first.play((first.state.tiles[0] + 1) % 6);

      const again = await mount(`persist seed="a" ${attributes}`);
      expect(again.play((again.state.tiles[0] + 1) % 6)).to.equal(true);
      await searchesEnd(again);
      expect(again.state).to.include({ limit: first.state.limit, optimum });
      expect(textOf(again.shadowRoot)).to.match(label);
    }
  });

  it('loads a new id’s own run, and leaves the old id’s', async () => {
    const winner = await mount('persist id="q2"');
    await playRoute(winner, WIN);
    winner.check();
    winner.remove();

    const game = await mount('persist id="q1"');
    await playRoute(game, '1');
    const events = listen(game);
    game.id = 'q2';
    expect([game.state.score, events]).to.eql([1000, []]);
    game.id = 'q1';
    expect(historyOf(game)).to.equal('1');
    expect((await mount('persist id="q2"')).state.score).to.equal(1000);
  });

  it('carries the run over to an id that has none, with no wait on a large board', async () => {
    const first = await mount('persist id="a" seed="a" size="14" colors="6"');
    await first.ready;
    first.play((first.state.tiles[0] + 1) % 6);

    const game = await mount('persist id="a" seed="a" size="14" colors="6"');
    game.id = 'b';
    expect(historyOf(game)).to.equal(historyOf(first));
    const again = await mount('persist id="b" seed="a" size="14" colors="6"');
    expect(historyOf(again)).to.equal(historyOf(first));
  });

  it('does not write over a saved win when it is turned on in mid-run', async () => {
    const winner = await mount('persist');
    await playRoute(winner, WIN);
    winner.check();
    const game = await mount();
    await playRoute(game, '2');
    game.persist = true;
    expect(game.state.score).to.equal(1000);
  });

  it('plays on over corrupt or foreign data, and replaces it', async () => {
    await playRoute(await mount('persist'), '1');
    const saved = localStorage.getItem(onlyKey());
    for (const text of [
      '',
      '{"a":',
      saved.replace('playing', 'complete'),
      saved.replace(':0123', ':0321'),
      saved.replace(',8', ',99'),
    ]) {
      localStorage.setItem(onlyKey(), text);
      const game = await mount('persist');
      expect(game.state).to.deep.include({ history: [], limit: 8 });
      await playRoute(game, '1');
      expect(localStorage.getItem(onlyKey())).to.equal(saved);
    }
  });

  it('plays on over a later release’s data, and leaves it', async () => {
    await playRoute(await mount('persist'), '1');
    localStorage.setItem(onlyKey(), '2|from the future');
    await playRoute(await mount('persist'), WIN);
    expect(localStorage.getItem(onlyKey())).to.equal('2|from the future');
  });

  it('plays on when storage is full, and says once that nothing is saved', async () => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
    const { length } = localStorage;
    const game = await mount('persist');
    expect(status(game)).not.to.contain('not saving');
    await playRoute(game, WIN.slice(0, 2));
    expect(status(game)).to.contain('This browser is not saving your game.');
    await playRoute(game, WIN.slice(2));
    expect(status(game)).not.to.contain('not saving');
    expect([game.check(), localStorage.length]).to.eql(['complete', length]);
  });
});
