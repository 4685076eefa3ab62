import { expect, fixture } from '@open-wc/testing';
import { GREEDY, LESSON_ROWS, WIN } from '../support/boards.js';
import {
  all,
  buttonNamed,
  click,
  expectAccessible,
  focused,
  historyOf,
  lettersOf,
  listen,
  mount,
  part,
  parts,
  playRoute,
  press,
  textOf,
} from '../support/player.js';

const inLetters = (route) => route.replace(/\d/g, (color) => 'BCGT'[color]);

async function draw(attributes, around?) {
  const figure = await mount(attributes, around);
  await figure.ready;
  return figure;
}

describe('a diagram', () => {
  for (const moves of ['102', '1, 0, 2', 'cbg', 'C → B → G']) {
    it(`shows the position after "${moves}", with those moves under it`, async () => {
      const figure = await draw(`mode="diagram" moves="${moves}"`);
      expect(lettersOf(parts(figure, 'tile'))).to.equal('GGGTCGGTGBGGGTCTGCBGCTBGT');
      expect(lettersOf(all(figure, 'li'))).to.equal('CBG');
      expect(all(figure, '[role=table]')[0].getAttribute('aria-label')).to.equal(
        'Move 3: Gold. 9 of 25 tiles flooded.',
      );
      await expectAccessible(figure);
    });
  }

  for (const [name, route] of [
    ['Optimal', WIN],
    ['largest-region', GREEDY],
    ['commonest color', '1232013023'],
  ]) {
    it(`shows the route named "${name}"`, async () => {
      expect(lettersOf(all(await draw(`mode="diagram" moves="${name}"`), 'li'))).to.equal(
        inLetters(route),
      );
    });
  }

  it('stops at its step, which holds through a change of route', async () => {
    const figure = await draw('mode="diagram" moves="optimal" step="3"');
    const shown = () => [figure.step, lettersOf(all(figure, 'li')), parts(figure, 'region').length];
    expect(shown()).to.eql([3, 'CBG', 9]);
    expect(textOf(part(figure, 'caption'))).to.equal('Optimal (3 of 8)');

    figure.step = 1;
    await figure.ready;
    figure.moves = 'C G T';
    await figure.ready;
    expect(shown()).to.eql([1, 'C', 4]);

    figure.removeAttribute('step');
    await figure.ready;
    expect(shown().slice(0, 2)).to.eql([null, 'CGT']);
    figure.step = 'x';
    expect(figure.error).to.contain('step must be a whole number');
  });

  it('is no game, takes no focus, and ignores limit, slack and persist', async () => {
    const figure = await draw('mode="diagram" limit="abc" slack="1" persist');
    const events = listen(figure);
    await click(parts(figure, 'tile')[1]);
    figure.restart();
    figure.focus();
    expect([figure.play(1), figure.undo(), figure.check(), figure.restore({})]).to.eql([
      false,
      false,
      'ignored',
      false,
    ]);
    expect([figure.state, figure.error, events, localStorage.length]).to.eql([null, null, [], 0]);
    expect([focused(figure), all(figure, 'button, [tabindex], li')]).to.eql([null, []]);
  });

  for (const [moves, message] of [
    ['1 0 0', 'Move 3, "0", is already the color of the region.'],
    [
      'C V',
      'Move 2, "V", is not a color of this board, which has Blue (0), Coral (1), Gold (2), Teal (3).',
    ],
    ['Coral Blue blue', 'Move 3, "blue", is already the color of the region.'],
    [
      'shortest',
      'Move 1, "shortest", is not a color of this game. Write names such as Blue, Coral, Gold and Teal, their letters, or ids from 0, or else the name of one route: optimal, largest-region, commonest-color.',
    ],
    ['12'.repeat(500), `Move 1000, 2 in "${'12'.repeat(12)}…", is past the limit of 999.`],
  ]) {
    it(`names the illegal move in "${moves.slice(0, 10)}", which a game ignores`, async () => {
      const figure = await draw(`mode="diagram" moves="${moves}"`);
      expect(figure.error).to.equal(message);
      figure.mode = 'challenge';
      expect([figure.error, historyOf(figure)]).to.eql([null, '']);
    });
  }

  it('gives the run back when the game returns', async () => {
    const game = await mount();
    await playRoute(game, '10');
    game.mode = 'diagram';
    await game.ready;
    game.mode = null;
    expect(historyOf(game)).to.equal('10');
  });

  it('shows an empty frame, and no other board, until its own is found', async () => {
    for (const mode of ['diagram', 'replay', 'challenge']) {
      const figure = await draw(`mode="${mode}" seed="a" size="8" moves="optimal"`);
      const { width } = part(figure, 'board').getBoundingClientRect();
      figure.difficulty = 'hard';
      await figure.updateComplete;
      expect(parts(figure, 'tile'), mode).to.eql([]);
      expect(part(figure, 'board').getBoundingClientRect().height).to.be.closeTo(width, 1);
      await figure.ready;
      expect(parts(figure, 'tile')).to.have.length(64);
    }
  });

  it('keeps its error as narrow as itself, in a row of three on a phone', async () => {
    const figures = ['C', 'C C', 'C B'].map(
      (moves) => `<flood-it-5x5 mode="diagram" moves="${moves}"></flood-it-5x5>`,
    );
    const row = await fixture(`<div style="display:flex;width:344px">${figures.join('')}</div>`);
    await Promise.all([...row.children].map(({ ready }) => ready));
    expect(row.children[1].error).to.contain('Move 2');
    expect(row.scrollWidth).to.equal(344);
    for (const figure of row.children) expect(figure.offsetWidth).to.be.within(100, 130);
  });

  it('sits in a row of three on a phone', async () => {
    const row = await fixture(
      `<div style="display:flex;width:340px">${'<flood-it-5x5 mode="diagram" moves="optimal"></flood-it-5x5>'.repeat(3)}</div>`,
    );
    await Promise.all([...row.children].map(({ ready }) => ready));
    expect(row.scrollWidth).to.equal(340);
    for (const figure of row.children) expect(part(figure, 'board').offsetWidth).to.be.above(100);
  });
});

describe('a replay', () => {
  const caption = (figure) => textOf(part(figure, 'caption'));

  it('begins at the starting board, and steps the optimal route by button and key, at 160 px', async () => {
    const figure = await draw(`mode="replay" board="${LESSON_ROWS}"`, '<div style="width:160px">');
    const events = listen(figure);
    expect(caption(figure)).to.equal('Optimal (5) 1 of 25 tiles flooded.');
    await click(buttonNamed(figure, 'Next'));
    await press('ArrowRight', 'ArrowRight', 'ArrowLeft', '1');
    expect(caption(figure)).to.contain('Move 2: Coral. 6 of 25');
    await press(...Array(6).fill('Enter'));
    expect(caption(figure)).to.contain('Move 5: Coral. 25 of 25');
    expect([figure.scrollWidth, figure.state, events]).to.eql([160, null, []]);
    await expectAccessible(figure);

    figure.moves = 'B G';
    await figure.ready;
    expect(caption(figure)).to.equal('Moves (2) 1 of 25 tiles flooded.');
  });

  it('is drawn when ready resolves on a board that needs a search, and labels a route with no proof', async () => {
    expect(caption(await draw('mode="replay" seed="a" size="14" colors="6"'))).to.contain(
      'Optimal (20)',
    );
    expect(caption(await draw('mode="replay" seed="a" size="32" colors="10"'))).to.contain(
      'Best known',
    );
    expect(caption(await draw('mode="replay" seed="a" size="8" difficulty="hard"'))).to.contain(
      'Optimal',
    );
  });
});
