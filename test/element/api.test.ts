import { expect, nextFrame } from '@open-wc/testing';
import { DEFAULT_ID, MISS, toMoves, WIN } from '../support/boards.js';
import { historyOf, listen, mount, playRoute, status, typesOf } from '../support/player.js';

describe('state and methods', () => {
  it('work straight after createElement', () => {
    const game = document.createElement('flood-it-5x5');
    expect(game.state).to.eql({
      puzzle: DEFAULT_ID,
      mode: 'challenge',
      status: 'playing',
      width: 5,
      height: 5,
      tiles: toMoves('0123111320202313210213023'),
      region: [0],
      history: [],
      limit: 8,
      optimum: 8,
      strikes: 0,
      score: 0,
    });
    expect([game.undo(), game.check(), game.play(1), game.undo()]).to.eql([
      false,
      'incomplete',
      true,
      true,
    ]);
  });

  it('refuse what is not a move or a real state, and change nothing', async () => {
    const game = await mount();
    const { state } = game;
    const events = listen(game);
    for (const color of [7, 'x', '1', NaN, 1.5, -1, null, undefined, 0, [1]])
      expect(game.play(color)).to.equal(false);
    const forged = { ...state, status: 'complete', score: 1000, history: toMoves(MISS) };
    for (const claim of [null, 5, 'x', {}, [], forged]) expect(game.restore(claim)).to.equal(false);
    expect(game.state).to.equal(state);
    expect(events).to.eql([]);
  });

  it('keeps the same state through an early Check, which changes nothing', async () => {
    const game = await mount();
    game.play(1);
    const { state } = game;
    expect(game.check()).to.equal('incomplete');
    expect(game.state).to.equal(state);
  });

  it('restore resumes from any event’s detail, and fires nothing', async () => {
    const [game, copy] = [await mount(), await mount()];
    const [events, copyEvents] = [listen(game), listen(copy)];
    await playRoute(game, WIN);
    game.check();
    game.restart();
    await playRoute(game, MISS);
    game.check();
    game.check();

    for (const { detail } of events) {
      expect(copy.restore(JSON.parse(JSON.stringify({ ...detail, score: 5, tiles: [] })))).to.equal(
        true,
      );
      expect(detail).to.deep.include(copy.state);
    }
    await nextFrame();
    expect(status(copy)).to.equal(status(game));
    expect(copyEvents).to.eql([]);
  });
});

describe('events', () => {
  it('fire at once, bubble, are composed, and carry frozen JSON', async () => {
    const game = await mount();
    const events = listen(game.parentNode);
    game.play(1);
    const [{ detail, composed }] = events;
    expect(composed).to.equal(true);
    expect(detail).to.eql({ ...game.state, color: 1, gained: 3 });
    expect(JSON.parse(JSON.stringify(detail))).to.eql(detail);
    expect([detail, detail.tiles, detail.region, detail.history].every(Object.isFrozen)).to.equal(
      true,
    );
  });

  it('reach every listener in order when one restarts inside a strike', async () => {
    const game = await mount();
    await playRoute(game, MISS);
    game.check();
    game.addEventListener('strike', () => game.restart());
    const events = listen(game);

    expect(game.check()).to.equal('deadlock');
    expect(events.map(({ type, detail }) => [type, detail.status, detail.history.length])).to.eql([
      ['strike', 'deadlocked', 8],
      ['deadlock', 'deadlocked', 8],
      ['restart', 'playing', 0],
    ]);
    expect(game.state.status).to.equal('playing');
  });

  it('survive a listener that throws or tampers with the detail', async () => {
    const game = await mount();
    const { onerror } = window;
    let errors = 0;
    window.onerror = () => ++errors > 0;
    game.addEventListener('move', ({ detail }) => detail.history.push(3));
    const events = listen(game);
    await playRoute(game, '10').finally(() => (window.onerror = onerror));
    expect([errors, historyOf(game), typesOf(events)]).to.eql([2, '10', ['move', 'move']]);
  });
});
