import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../src/lang/de.js';
import '../../src/lang/es.js';
import '../../src/lang/fr.js';
import { GREEDY, MISS, WIN } from '../support/boards.js';
import {
  all,
  buttonNamed,
  click,
  expectAccessible,
  mount,
  part,
  parts,
  playRoute,
  press,
  searchesEnd,
} from '../support/player.js';

const box = (element) => element.getBoundingClientRect();
const rowCount = (elements) => new Set(elements.map((element) => box(element).top)).size;
const NARROW = '<div style="width: 280px; font-family: sans-serif">';

function expectToFit(game) {
  // A strike shakes the board.
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  for (const element of all(
    game,
    'button, .counters, summary, p:not(.spoken), progress, .chart, [part=board]',
  ).filter((element) => element.checkVisibility())) {
    expect(box(element).left).to.be.at.least(box(game).left);
    expect(box(element).right).to.be.at.most(box(game).right);
    expect(element.scrollWidth, element.textContent).to.be.at.most(element.clientWidth + 4);
  }
  for (const button of all(game, 'button'))
    expect(Math.min(box(button).width, box(button).height)).to.be.at.least(44);
}

const EVERY_COLOR = 'board="012345/678901"';

/** A canvas reads any notation of a color. */
function channelsOf(color) {
  const canvas = document.createElement('canvas').getContext('2d');
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

function luminance(color) {
  const [red, green, blue] = channelsOf(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(element) {
  const { color, backgroundColor } = getComputedStyle(element);
  const [dark, light] = [color, backgroundColor].map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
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
    const shapesInPalette = () => all(game, '.swatch i').filter((shape) => box(shape).width > 0);
    const shown = (selector) =>
      all(game, `.symbol-layer ${selector}`).filter(
        (mark) => getComputedStyle(mark).display !== 'none',
      );
    const { tiles, region } = game.state;
    const colorsAt = (tile) =>
      shown('path')
        .filter((path) => path.isPointInFill(new DOMPoint((tile % 32) + 0.5, (tile >> 5) + 0.5)))
        .map((path) => path.getAttribute('fill'));
    for (const tile of [0, 31, 500, 1023])
      expect(colorsAt(tile)).to.eql(region.includes(tile) ? [] : [`url(#dry-${tiles[tile]})`]);
    expect(new Set(shown('polygon').map((shape) => shape.outerHTML)).size).to.equal(10);
    expect([shapesInPalette().length, shown('text')]).to.eql([10, []]);

    game.parentNode.style.cssText = 'width: 590px; --flood-it-max-width: 590px';
    await nextFrame();
    expect([shown('polygon'), shapesInPalette()]).to.eql([[], []]);
    expect(
      shown('text')
        .map((letter) => letter.textContent)
        .join(''),
    ).to.equal('BCGTVLPNWS');
  });

  it('Undo and Check keep their icons for a child who plays with shapes', async () => {
    for (const mode of ['challenge', 'practice']) {
      const game = await mount(`symbols="shapes" lang="de" mode="${mode}"`, NARROW);
      expect(all(game, '.actions .pill .icon').map((icon) => box(icon).width > 10)).to.eql([
        true,
        true,
      ]);
      expect(game.offsetHeight).to.equal(280 + 237);
      expectToFit(game);
    }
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

  it('is its width plus 237 px tall, and 50 more each for six colors and for a daily', async () => {
    for (const width of [280, 333, 400, 599]) {
      for (const [attributes, more] of [
        ['', 237],
        ['mode="practice"', 237],
        ['seed="a" colors="6"', 287],
        ['seed="daily"', 287],
        ['seed="daily" colors="10"', 337],
      ]) {
        const game = await mount(attributes, WIDE.replaceAll('600', width));
        expect(game.offsetHeight, `${attributes} at ${width}`).to.equal(width + more);
      }
    }
  });

  it('opens How to play over the controls, clear of the starting tile, until Escape or a move', async () => {
    for (const around of [NARROW, '<div>', WIDE]) {
      const game = await mount('lang="de"', around);
      const rules = part(game, 'rules');
      const height = game.offsetHeight;
      for (const key of ['Escape', '2']) {
        await click(rules.querySelector('summary'));
        const [sheet, start] = [all(game, '.sheet')[0], part(game, 'tile')].map(box);
        expect(sheet.top > start.bottom || sheet.left > start.right).to.equal(true);
        expect([rules.open, game.offsetHeight]).to.eql([true, height]);
        await press(key);
        expect(rules.open).to.equal(false);
      }
    }
  });

  it('keeps both of a 14×14 lesson’s boards on a phone’s screen with Next', async () => {
    const game = await mount(
      'mode="practice" seed="a" size="14" colors="6"',
      '<div style="width: 358px">',
    );
    part(game, 'optimal').click();
    await searchesEnd(game);
    const { top } = box(buttonNamed(game, 'Next'));
    for (const shown of all(game, '.lesson [part=board], .caption'))
      expect(box(shown).bottom - top).to.be.within(0, 600);
  });

  it('grows the lesson’s text with the game’s', async () => {
    const game = await mount('mode="practice"', WIDE.replaceAll('600', 1900));
    part(game, 'optimal').click();
    await searchesEnd(game);
    for (const text of all(game, '.lesson :is(p, h2, h3, button, td, .chip, .legend)'))
      expect(parseFloat(getComputedStyle(text).fontSize), text.localName).to.be.above(20);
  });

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
    const tiles = all(await mount(EVERY_COLOR), '.dry');
    expect(tiles).to.have.length(11);
    for (const tile of tiles) expect(contrastOf(tile)).to.be.at.least(4.5);
  });

  it('works out a readable ink for a theme that sets only fills', async () => {
    const fills = [
      '#fff',
      '#000',
      '#767676',
      '#757575',
      'red',
      '#12958a',
      '#9440bf',
      'yellow',
      'navy',
      'hsl(200 80% 45%)',
    ];
    const theme = fills.map((fill, id) => `--flood-it-color-${id}: ${fill}`).join(';');
    for (const tile of all(await mount(EVERY_COLOR, `<div style="${theme}">`), '.dry'))
      expect(contrastOf(tile), fills[tile.dataset.color]).to.be.at.least(4.5);
  });

  it('marks tiles, color buttons and moves with ten shapes, and keeps the run', async () => {
    const game = await mount(`${EVERY_COLOR} limit="12"`);
    await playRoute(game, '1234567890');
    const { state } = game;
    const shapeOf = (element) =>
      getComputedStyle(element, element.matches('.tile') ? '::after' : '::before').clipPath;
    expect(all(game, '.chip').map(shapeOf)).to.eql(Array(10).fill('none'));

    game.symbols = ' Shapes ';
    await game.ready;
    const onButtons = all(game, '.swatch .symbol').map(shapeOf);
    expect(new Set(onButtons).size).to.equal(10);
    expect(game.state).to.equal(state);
    for (const chip of all(game, '.chip'))
      expect(shapeOf(chip)).to.equal(onButtons[chip.dataset.color]);
    game.restart();
    await game.ready;
    for (const tile of parts(game, 'tile'))
      expect(shapeOf(tile)).to.equal(onButtons[tile.dataset.color]);
  });

  it('shows the region’s letter or shape on a board too large for each tile to draw its own', async () => {
    const game = await mount('seed="a" size="21" mode="practice"');
    const shown = () =>
      all(game, '.water pattern > *').filter((mark) => getComputedStyle(mark).display !== 'none');
    await playRoute(game, String((game.state.tiles[0] + 1) % 4));
    expect(shown().map((mark) => mark.textContent)).to.eql(['BCGT'[game.state.tiles[0]]]);
    game.symbols = 'shapes';
    await game.ready;
    expect(shown().map((mark) => mark.localName)).to.eql(['polygon']);
  });

  it('outlines the region’s edge and nothing inside it', async () => {
    const game = await mount();
    await playRoute(game, '1');
    const { x, y, width, height } = all(game, '.outline')[0].getBBox();
    expect([x, y, x + width, y + height].map(Math.round)).to.eql([0, 0, 2, 2]);
    // Four sides of two tiles, less the gaps and the corners.
    expect(all(game, '.outline')[0].getTotalLength()).to.be.within(7, 8);
    expect(parts(game, 'region').map((tile) => parts(game, 'tile').indexOf(tile))).to.eql([
      0, 1, 5, 6,
    ]);
  });

  it('takes its theme from an ancestor', async () => {
    const game = await mount(
      '',
      '<div style="--flood-it-color-0: rgb(1, 2, 3); --flood-it-ink-0: rgb(4, 5, 6); --flood-it-outline: rgb(7, 8, 9); --flood-it-radius: 1px; --flood-it-max-width: 300px">',
    );
    expect(getComputedStyle(all(game, '.surface')[0]).fill).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(parts(game, 'tile')[9])).to.include({
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(4, 5, 6)',
    });
    expect(getComputedStyle(all(game, '.outline')[0]).stroke).to.equal('rgb(7, 8, 9)');
    expect([getComputedStyle(part(game, 'undo')).borderTopLeftRadius, game.offsetWidth]).to.eql([
      '1px',
      300,
    ]);
  });

  it('squares the region for a radius of 0, with or without a unit', async () => {
    const game = await mount();
    const fillsCorner = () =>
      all(game, '.surface')
        .find((path) => getComputedStyle(path).display !== 'none')
        .isPointInFill(new DOMPoint(0.06, 0.06));
    for (const [radius, isSquare] of [
      ['0', true],
      ['12px', false],
      ['0px', true],
      ['', false],
    ]) {
      game.style.setProperty('--flood-it-radius', radius);
      await nextFrame();
      expect(fillsCorner(), radius).to.equal(isSquare);
    }
  });

  it('ends a black and red game with no blue, gold or violet, with or without an accent', async () => {
    const theme = ['#000', '#c00', '#700', '#999'].map(
      (fill, id) => `--flood-it-color-${id}: ${fill}`,
    );
    for (const [accent, route, card] of [
      ['red', WIN, [255, 0, 0]],
      ['initial', WIN, [119, 0, 0]],
      ['red', MISS],
    ]) {
      const game = await mount(
        '',
        `<div style="${theme.join(';')}; --flood-it-accent: ${accent}">`,
      );
      await playRoute(game, route);
      game.check();
      game.check();
      await game.ready;
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const paints = all(game, '.card, .card *, .map, .map *, .surface').flatMap((element) => {
        const { color, backgroundColor, fill, stroke, outlineColor } = getComputedStyle(element);
        return [color, backgroundColor, fill, stroke, outlineColor].filter(
          (paint) => paint !== 'none',
        );
      });
      // Grays and reds have as much green as blue.
      const isOurs = ([red, green, blue]) => Math.abs(green - blue) > 12 || blue > red + 3;
      expect([...new Set(paints)].filter((paint) => isOurs(channelsOf(paint)))).to.eql([]);
      if (!card) continue;
      expect(channelsOf(getComputedStyle(part(game, 'result')).backgroundColor)).to.eql(card);
      expect(contrastOf(part(game, 'result'))).to.be.at.least(4.5);
    }
  });

  it('lets the text of a card or a button follow its part’s color', async () => {
    const game = await mount();
    const style = '::part(result), ::part(button) { background: #111; color: #fff }';
    game.insertAdjacentHTML('afterend', `<style>${style}</style>`);
    await playRoute(game, WIN);
    for (const step of [() => {}, () => game.check()]) {
      step();
      await game.ready;
      const texts = all(game, ':is([part~=result], [part~=button]) :is(span, small, b)');
      expect(texts.length).to.be.above(3);
      for (const text of texts)
        expect(channelsOf(getComputedStyle(text).color)).to.eql([255, 255, 255]);
    }
  });

  it('suits a dark page with no setting', async () => {
    const game = await mount('', '<div style="background: #111; color: #eee">');
    await playRoute(game, '10');
    await expectAccessible(game);
  });

  it('keeps its layout under a page’s text styles, and in a parent that shrinks to fit', async () => {
    const sizesOf = (game) =>
      all(game, 'button, p').map((element) =>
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

  it('runs a replay’s buttons with its moves in a right-to-left page, and English left to right', async () => {
    const around = '<div dir="rtl">';
    const replay = await mount('mode="replay"', around);
    const lefts = (elements) => elements.map((element) => box(element).left);
    for (const pair of [
      ['Back', 'Next'].map((name) => buttonNamed(replay, name)),
      all(replay, 'li'),
    ])
      expect(lefts(pair)[0]).to.be.below(lefts(pair)[1]);

    const game = await mount('mode="practice"', around);
    part(game, 'optimal').click();
    await searchesEnd(game);
    await playRoute(game, '1');
    for (const text of all(game, 'h2, .message b, .rest, .caption span:not(.spoken)')) {
      const { firstChild } = text;
      const [first, stop] = [
        firstChild.data.search(/\S/),
        firstChild.data.trimEnd().length - 1,
      ].map((at) => {
        const range = new Range();
        range.setStart(firstChild, at);
        range.setEnd(firstChild, at + 1);
        return range;
      });
      expect(box(first).left, firstChild.data).to.be.below(box(stop).left);
    }
  });
});
