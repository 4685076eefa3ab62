import { expect } from '@open-wc/testing';
import { WIN } from '../support/boards.js';
import {
  all,
  expectAccessible,
  listen,
  mount,
  parts,
  playRoute,
  status,
  textOf,
} from '../support/player.js';

const highlighted = (game) =>
  parts(game, 'highlight').map((tile) => parts(game, 'tile').indexOf(tile));

describe('highlight', () => {
  for (const mode of ['challenge', 'practice', 'diagram', 'replay']) {
    it(`rings and names its tiles in ${mode} mode, inside the region and outside it`, async () => {
      const game = await mount(`mode="${mode}" highlight=" 0,2  24,"`);
      expect(highlighted(game)).to.eql([0, 2, 24]);
      expect(parts(game, 'highlight').map(textOf)).to.eql([
        'Blue, flooded, highlighted',
        'Gold, highlighted',
        'Teal, highlighted',
      ]);
      for (const tile of parts(game, 'highlight'))
        expect(getComputedStyle(tile).boxShadow).to.contain('rgb(255, 255, 255)');
      await expectAccessible(game);
    });
  }

  it('takes an array or a number, and changes nothing else', async () => {
    const game = await mount('limit="9"');
    await playRoute(game, '1');
    const [{ state }, line, events] = [game, status(game), listen(game)];
    // Every search begins by putting its graph in typed arrays.
    const { Int32Array: Real } = window;
    window.Int32Array = undefined;
    try {
      for (const [value, tiles] of [
        [state.region, [0, 1, 5, 6]],
        [0, [0]],
        [
          ['3', '4'],
          [3, 4],
        ],
        [[], []],
        [undefined, []],
      ]) {
        game.highlight = value;
        await game.ready;
        expect(highlighted(game)).to.eql(tiles);
      }
    } finally {
      window.Int32Array = Real;
    }
    expect(game.state).to.equal(state);
    expect([game.highlight, status(game), events]).to.eql([null, line, []]);
  });

  it('has a frame three tiles wide, where tiles are under 20 px', async () => {
    const figure = await mount('mode="diagram" seed="a" size="32" highlight="330"');
    const [frame] = all(figure, '.finder path');
    const { x, y, width, height } = frame.getBBox();
    expect([x, y, width, height].map(Math.round)).to.eql([9, 9, 3, 3]);
    expect(getComputedStyle(frame).display).to.equal('inline');
    figure.style.cssText = '--flood-it-max-width: 700px; width: 700px';
    expect(getComputedStyle(frame).display).to.equal('none');
  });

  it('stays in sight on a won board’s map', async () => {
    const game = await mount('highlight="3 4"');
    await playRoute(game, WIN);
    game.check();
    await game.ready;
    expect(all(game, '.disc.pointed-at').map(textOf)).to.eql(['4', '5']);
  });

  for (const wrong of ['25', '-1', '1.5', 'a1', '3-7']) {
    it(`names "${wrong}" as no tile, and keeps the run until that is mended`, async () => {
      const game = await mount();
      await playRoute(game, '10');
      game.highlight = `0 ${wrong}`;
      expect(game.error).to.equal(
        `highlight takes tiles by number, from 0 to 24, parted by spaces or commas, not "${wrong}".`,
      );
      game.highlight = '0';
      expect([game.error, game.state.history]).to.eql([null, [1, 0]]);
    });
  }
});
