import { expect } from '@open-wc/testing';
import '../../src/lang/es.js';
import {
  all,
  expectAccessible,
  lettersOf,
  listen,
  mount,
  part,
  parts,
  playRoute,
  searchesEnd,
  textOf,
} from '../support/player.js';

const BRAND = 'Red #b3202f, Mint #8fe0c0, , #f08a24';
const namesOf = (game) => all(game, '.face small').map(textOf);

describe('palette', () => {
  it('wins over the language, messages and the page’s CSS, and gives each fill its ink', async () => {
    const css = '--flood-it-color-0: #eee; --flood-it-ink-0: #222; --flood-it-color-2: #ff0';
    const game = await mount(`lang="es" palette="${BRAND}"`, `<div style="${css}">`);
    game.messages = { blue: 'Cielo', teal: 'Naranja' };
    await game.ready;
    expect(namesOf(game)).to.eql(['Red', 'Mint', 'Dorado', 'Naranja']);
    expect(lettersOf(all(game, '.swatch .symbol'))).to.equal('RMDT');
    const paintOf = (color) => getComputedStyle(all(game, `.dry[data-color="${color}"]`)[0]);
    expect(paintOf(0)).to.include({
      backgroundColor: 'rgb(179, 32, 47)',
      color: 'rgb(255, 255, 255)',
    });
    expect(paintOf(1)).to.include({ backgroundColor: 'rgb(143, 224, 192)', color: 'rgb(0, 0, 0)' });
    expect(paintOf(2).backgroundColor).to.equal('rgb(255, 255, 0)');
    await expectAccessible(game);
  });

  it('names the colors in messages and the lesson, as text, and never restarts the run', async () => {
    const game = await mount('mode="practice"');
    await playRoute(game, '1');
    part(game, 'optimal').click();
    const events = listen(game);
    game.palette = 'Red, <img src=x>{count}';
    await searchesEnd(game);
    expect(textOf(all(game, '.lesson .chip')[0])).to.equal('Move 1: <img src=x>{count}.');
    expect(all(game, 'img')).to.eql([]);

    game.palette = 'Red #nope';
    expect(game.error).to.match(/^palette entry 1, "Red #nope", has no hex color/);
    game.palette = BRAND;
    expect([game.state.history, events]).to.eql([[1], []]);
    await playRoute(game, '0');
    expect(textOf(part(game, 'status'))).to.match(/^Red took 1 tile\./);
  });

  it('reads a figure’s moves as the screen shows them, in any language', async () => {
    const figure = await mount(`mode="diagram" palette="${BRAND}" moves="Mint, R, Dorado"`);
    expect(figure.error).to.match(/^Move 3, "Dorado", is not a color/);
    figure.lang = 'es';
    await null;
    await figure.ready;
    expect(lettersOf(all(figure, '.chip'))).to.equal('MRD');
    expect(textOf(parts(figure, 'tile')[1])).to.equal('Inundado');
  });

  it('refuses a name that the board has twice, and a board in letters', async () => {
    const errorOf = async (attributes) => (await mount(attributes)).error;
    expect(await errorOf('palette="Gold"')).to.match(/entry 1, "Gold", is already .* in entry 3/);
    for (const board of ['BC/CB', 'RM/MR', 'Week 1\nBCB\nCBC'])
      expect(await errorOf(`palette="${BRAND}" board="${board}"`), board).to.match(
        /write board in digits/,
      );
    for (const right of [
      'palette="Pink"',
      'palette="#000" board="BC/CB"',
      'palette="Red" board="2x2:0110"',
    ])
      expect(await errorOf(right), right).to.equal(null);
  });
});
