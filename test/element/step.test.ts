import { expect, fixture } from '@open-wc/testing';
import { toMoves, WIN } from '../support/boards.js';
import { buttonNamed, click, mount, part, parts, press, searchesEnd } from '../support/player.js';

const create = (properties) => Object.assign(document.createElement('flood-it-5x5'), properties);

function listenToSteps(target) {
  const events = [];
  target.addEventListener('step', (event) => events.push(event));
  return events;
}

describe('a replay’s step', () => {
  it('opens where the attribute says, clamped to the route', async () => {
    for (const [attribute, step, tiles] of [
      ['3', 3, 9],
      [' ', 0, 1],
      ['-2', 0, 1],
      ['99', 8, 25],
    ]) {
      const replay = await mount(`mode="replay" step="${attribute}"`);
      expect([replay.step, parts(replay, 'region').length]).to.eql([step, tiles]);
    }
  });

  it('moves when it is set, with no event, and leaves the attribute', async () => {
    const replay = await mount('mode="replay" step="1"');
    const events = listenToSteps(replay);
    const after = (change) => (change(), replay.step);
    expect(after(() => (replay.step = '4'))).to.equal(4);
    expect(after(() => (replay.highlight = [1]))).to.equal(4);
    expect(after(() => replay.parentNode.append(replay))).to.equal(4);
    expect(replay.getAttribute('step')).to.equal('1');
    expect(after(() => (replay.step = null))).to.equal(1);
    expect(after(() => replay.setAttribute('step', '2'))).to.equal(2);
    expect(after(() => (replay.step = Infinity))).to.equal(8);
    expect(after(() => (replay.moves = 'C B G'))).to.equal(2);
    expect(events).to.eql([]);
  });

  it('holds whichever property a framework sets first, and through a search', async () => {
    expect(create({ step: 2, moves: 'C B G', mode: 'replay' }).step).to.equal(2);
    const large = create({ step: 5, mode: 'replay', seed: 'a', size: 8, difficulty: 'hard' });
    expect(large.step).to.equal(null);
    await large.ready;
    expect(large.step).to.equal(5);
  });

  it('is picked up from before the tag was defined, over the attribute', async () => {
    const replay = await fixture('<late-replay mode="replay" step="1"></late-replay>');
    replay.step = 6;
    customElements.define('late-replay', class extends customElements.get('flood-it-5x5') {});
    await replay.ready;
    expect(parts(replay, 'region').length).to.equal(21);
    replay.step = 99;
    expect(replay.step).to.equal(8);
  });

  it('is reported when a reader moves it, by button, arrow, Home or End', async () => {
    const replay = await mount('mode="replay"');
    const events = listenToSteps(replay.parentNode);
    await click(buttonNamed(replay, 'Next'));
    await press('End', 'End', 'ArrowRight', 'ArrowLeft', 'Home', 'ArrowLeft');
    expect(events.map(({ detail }) => detail.step)).to.eql([1, 8, 7, 0]);

    const [{ detail, composed }] = events;
    const tiles = toMoves('1123111320202313210213023');
    expect([detail, composed]).to.eql([
      { step: 1, moves: toMoves(WIN), tiles, region: [0, 1, 5, 6] },
      true,
    ]);
    expect([detail, detail.moves, detail.tiles, detail.region].every(Object.isFrozen)).to.equal(
      true,
    );
  });

  it('is null in a game, which ignores the attribute and fires no such event', async () => {
    for (const mode of ['challenge', 'practice']) {
      const game = await mount(`mode="${mode}" step="x"`);
      game.step = 2;
      expect([game.step, game.error]).to.eql([null, null]);
    }
    const game = await mount('mode="practice"');
    const events = listenToSteps(game);
    await click(part(game, 'optimal'));
    await searchesEnd(game);
    await click(buttonNamed(game, 'Next'));
    expect([game.step, events]).to.eql([null, []]);
  });

  it('names a value that is no whole number', async () => {
    const replay = await mount('mode="replay" step="last"');
    expect(replay.error).to.equal('step must be a whole number of moves, not "last".');
    replay.setAttribute('step', '2');
    replay.step = 1.5;
    expect(replay.error).to.contain('not "1.5"');
    replay.step = 1;
    expect([replay.error, replay.step]).to.eql([null, 1]);
  });
});
