import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../src/lang/de.js';
import '../../src/lang/es.js';
import '../../src/lang/fr.js';
import { GREEDY, MISS, WIN } from '../support/boards.js';
import {
  all,
  expectAccessible,
  mount,
  part,
  parts,
  playRoute,
  searchesEnd,
} from '../support/player.js';

const box = (element) => element.getBoundingClientRect();
const rowCount = (elements) => new Set(elements.map((element) => box(element).top)).size;
const NARROW = '<div style="width: 280px; font-family: sans-serif">';

function expectToFit(game) {
  for (const element of all(game, 'button, dt, dd, p, progress, .chart, [part=board]')) {
    expect(box(element).left).to.be.at.least(box(game).left);
    expect(box(element).right).to.be.at.most(box(game).right);
    expect(element.scrollWidth, element.textContent).to.be.at.most(element.clientWidth + 4);
  }
  for (const button of all(game, 'button'))
    expect(Math.min(box(button).width, box(button).height)).to.be.at.least(44);
}

function luminance(color) {
  const [red, green, blue] = color
    .match(/\d+/g)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe('at 280 px', () => {
  for (const lang of ['en', 'es', 'fr', 'de']) {
    it(`a whole challenge in ${lang} fits, and never changes the height`, async () => {
      const game = await mount(`lang="${lang}"`, NARROW);
      const height = game.offsetHeight;
      for (const route of ['', WIN, GREEDY, MISS.repeat(5)]) {
        for (const step of [
          () => playRoute(game, route),
          () => game.check(),
          () => game.check(),
          () => game.restart(),
        ]) {
          await step();
          await nextFrame();
          expect(game.offsetHeight, part(game, 'status').textContent).to.equal(height);
          expectToFit(game);
        }
      }
      expect(rowCount(parts(game, 'swatch'))).to.equal(1);
    });

    it(`the lesson in ${lang} fits`, async () => {
      const game = await mount(`lang="${lang}" mode="practice"`, NARROW);
      await playRoute(game, GREEDY);
      part(game, 'optimal').click();
      await searchesEnd(game);
      expectToFit(game);
    });
  }

  it('a long history scrolls in its own row, and shows its newest move', async () => {
    const game = await mount('', NARROW);
    await playRoute(game, MISS.repeat(5));
    const history = part(game, 'history');
    expect(box(history.querySelector('li:last-child')).right).to.be.within(
      box(history).right - 30,
      box(history).right,
    );
    expect(history.tabIndex).to.equal(0);
  });

  it('a history that the reader has scrolled back stays there until the next move', async () => {
    const game = await mount('', NARROW);
    await playRoute(game, MISS.repeat(5));
    const history = part(game, 'history');
    history.scrollLeft = 30;
    game.check();
    game.lang = 'de';
    await nextFrame();
    expect(history.scrollLeft).to.equal(30);
    await playRoute(game, '1');
    expect(history.scrollLeft).to.be.above(500);
  });

  it('the largest board wraps its palette, and marks each color with its own shape', async () => {
    const game = await mount('seed="a" size="32" colors="10" limit="99"', NARROW);
    expectToFit(game);
    expect(rowCount(parts(game, 'swatch'))).to.equal(2);
    const shapeOf = (tile) =>
      getComputedStyle(tile).backgroundImage.replaceAll(getComputedStyle(tile).color, 'ink');
    const shapesInPalette = () => all(game, '.swatch i').filter((shape) => box(shape).width > 0);
    expect(new Set(parts(game, 'tile').map(shapeOf)).size).to.equal(10);
    expect(new Set(shapesInPalette().map(shapeOf)).size).to.equal(10);

    game.parentNode.style.cssText = 'width: 590px; --flood-it-max-width: 590px';
    await nextFrame();
    expect([shapeOf(part(game, 'tile')), shapesInPalette()]).to.eql(['none', []]);
  });

  it('a search’s progress bar fits', async () => {
    const game = await mount('seed="a" size="32" colors="10"', NARROW);
    expect(all(game, 'progress')).to.have.length(1);
    expectToFit(game);
  });

  it('a tall board stays within a square', async () => {
    const game = await mount('seed="a" size="2x32" limit="99"', NARROW);
    expect(box(part(game, 'board')).height).to.be.at.most(280);
  });
});

describe('the arrangement', () => {
  it('grows its text with a board that fills a projector', async () => {
    const sizeAt = async (width) => {
      const game = await mount('', `<div style="width: ${width}; --flood-it-max-width: ${width}">`);
      return parseFloat(getComputedStyle(part(game, 'status')).fontSize);
    };
    expect(await sizeAt('900px')).to.equal(14);
    expect(await sizeAt('1240px')).to.be.above(17);
  });

  const WIDE = '<div style="width: 600px; --flood-it-max-width: 600px; font-family: sans-serif">';

  it('is a column of at most 640 px by default', async () => {
    const game = await mount();
    expect(game.offsetWidth).to.equal(400);
    expect(game.offsetHeight).to.be.at.most(640);
    expectToFit(game);
  });

  it('has the controls beside the board from 600 px, and not before', async () => {
    const game = await mount('', WIDE);
    const isBeside = (name) => box(part(game, name)).left > box(part(game, 'board')).right;
    expect(['counters', 'palette', 'status', 'check', 'history'].every(isBeside)).to.equal(true);
    expectToFit(game);
    game.parentNode.style.width = '599px';
    expect(isBeside('palette')).to.equal(false);
  });

  for (const width of [280, 328, 400, 600]) {
    it(`holds the longest message of each language at ${width} px, and moves nothing`, async () => {
      for (const lang of ['en', 'es', 'fr', 'de']) {
        const game = await mount(`lang="${lang}"`, WIDE.replaceAll('600', width));
        const { top } = box(part(game, 'check'));
        game.restore({ ...game.state, history: [...`${GREEDY}23`].map(Number), strikes: 1 });
        await nextFrame();
        expect(box(part(game, 'check')).top, part(game, 'status').textContent).to.equal(top);
        expectToFit(game);
      }
    });
  }

  it('shows the lesson’s routes and charts side by side when wide', async () => {
    const game = await mount('mode="practice"', WIDE);
    part(game, 'optimal').click();
    await searchesEnd(game);
    for (const pair of [all(game, '.lesson [part=board]'), all(game, 'figure')])
      expect([pair.length, rowCount(pair)]).to.eql([2, 1]);
    expectToFit(game);
  });

  it('fits each of ten colors’ names in its button at 280 px', async () => {
    for (const lang of ['en', 'es', 'fr', 'de']) {
      const game = await mount(`lang="${lang}" board="01234/56789"`, NARROW);
      for (const name of all(game, '.swatch small'))
        expect(name.scrollWidth, name.textContent).to.be.at.most(name.clientWidth);
    }
  });

  const WORDS = `<p>${'word '.repeat(80)}</p>`;
  for (const [parent, display, narrowest] of [
    [`<div style="display:flex;width:600px">@${WORDS}</div>`, '', 280],
    [`<div style="display:flex;width:600px">@${WORDS}</div>`, 'block', 280],
    [`<table width="600"><tr><td>@</td><td>${WORDS}</td></tr></table>`, '', 280],
    ...['inline', 'inline-block', 'flex', 'inline-flex', 'grid', 'table', 'contents'].map(
      (display) => ['<div>@</div>', display, 400],
    ),
    ['<div style="display:flex">@</div>', 'block', 400],
  ]) {
    it(`has a usable width as display "${display}" in ${parent.slice(0, 26)}`, async () => {
      const page = await fixture(
        parent.replace('@', `<flood-it-5x5 style="display:${display}"></flood-it-5x5>`),
      );
      const game = page.querySelector('flood-it-5x5');
      await game.ready;
      expect(box(part(game, 'board')).width + 8).to.be.within(narrowest, 400);
    });
  }

  it('still follows a plain parent that is narrower than 280 px', async () => {
    const game = await mount('', '<div style="width: 250px">');
    expect([game.scrollWidth, box(part(game, 'board')).width]).to.eql([250, 242]);
  });
});

describe('the look', () => {
  it('gives every color’s letter a contrast of 4.5', async () => {
    for (const tile of parts(await mount('board="01234/56789"'), 'tile')) {
      const { color, backgroundColor } = getComputedStyle(tile);
      const [dark, light] = [color, backgroundColor].map(luminance).sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05)).to.be.at.least(4.5);
    }
  });

  it('outlines the region’s edge and nothing inside it', async () => {
    const game = await mount();
    await playRoute(game, '1');
    expect(all(game, '.outline')[0].getTotalLength()).to.be.closeTo(8, 0.01);
  });

  it('takes its theme from an ancestor', async () => {
    const game = await mount(
      '',
      '<div style="--flood-it-color-0: rgb(1, 2, 3); --flood-it-ink-0: rgb(4, 5, 6); --flood-it-outline: rgb(7, 8, 9); --flood-it-radius: 1px; --flood-it-max-width: 300px">',
    );
    expect(getComputedStyle(part(game, 'tile'))).to.include({
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(4, 5, 6)',
    });
    expect(getComputedStyle(all(game, '.outline')[0]).stroke).to.equal('rgb(7, 8, 9)');
    expect([getComputedStyle(part(game, 'undo')).borderTopLeftRadius, game.offsetWidth]).to.eql([
      '1px',
      300,
    ]);
  });

  it('suits a dark page with no setting', async () => {
    const game = await mount('', '<div style="background: #111; color: #eee">');
    await playRoute(game, '10');
    await expectAccessible(game);
  });

  it('keeps its layout under a page’s text styles, and in a parent that shrinks to fit', async () => {
    const sizesOf = (game) =>
      all(game, 'button, p, dd').map((element) =>
        [box(element).width, box(element).height].map(Math.round),
      );
    const plain = sizesOf(await mount());
    document.documentElement.style.fontSize = '10px';
    const styled = sizesOf(
      await mount(
        '',
        '<div style="float: left; font-size: 1rem; line-height: 4; letter-spacing: 6px; word-spacing: 9px; text-transform: uppercase; text-indent: 40px; white-space: pre">',
      ),
    );
    document.documentElement.style.fontSize = '';
    expect(styled).to.eql(plain);
  });

  it('keeps board and palette left to right in a right-to-left page, whose text follows the page', async () => {
    const game = await mount('', '<div dir="rtl">');
    for (const name of ['tile', 'swatch'])
      expect(box(parts(game, name)[0]).left).to.be.below(box(parts(game, name)[1]).left);
    expect(box(part(game, 'undo')).left).to.be.above(box(part(game, 'restart')).left);
    expect(getComputedStyle(part(game, 'status')).direction).to.equal('rtl');
  });
});
