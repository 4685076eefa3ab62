import { expect, nextFrame } from '@open-wc/testing';
import { GREEDY, LESSON_ROWS, WIN } from '../support/boards.js';
import {
  all,
  buttonNamed,
  click,
  cursor,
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
  searchesEnd,
  status,
  textOf,
  typeRoute,
  typesOf,
} from '../support/player.js';

const PRACTICE = 'mode="practice"';
const lessonText = (game) => textOf(all(game, '.lesson')[0]);
const captions = (game) => all(game, '.caption').map(textOf);
const hinted = (game) =>
  parts(game, 'swatch').findIndex((swatch) => swatch.querySelector('[aria-label=Hint]'));

async function openLesson(attributes, route = '') {
  const game = await mount(`${PRACTICE} ${attributes}`);
  await playRoute(game, route);
  await click(part(game, 'optimal'));
  await searchesEnd(game);
  return game;
}

describe('practice mode', () => {
  it('completes on flooding, with no score, and again after Undo', async () => {
    const game = await mountFocused(PRACTICE);
    const events = listen(game);
    await typeRoute(GREEDY);
    expect(typesOf(events).slice(-2)).to.eql(['move', 'complete']);
    for (const { detail } of events.slice(-2)) {
      expect(detail).to.include({ mode: 'practice', status: 'complete', score: 0, limit: null });
    }
    expect(status(game)).to.equal('9 moves The optimum is 8 moves.');
    await expectAccessible(game);

    await press('Backspace', 'Enter');
    expect(typesOf(events).slice(-3)).to.eql(['undo', 'move', 'complete']);
  });

  it('calls a shortest route optimal, and has no Check', async () => {
    const game = await mount(PRACTICE);
    expect([game.check(), parts(game, 'check')]).to.eql(['ignored', []]);
    await playRoute(game, WIN);
    expect(status(game)).to.equal('8 moves That is optimal.');
  });

  it('hints only when asked, without playing, and the hints win in eight', async () => {
    const game = await mount(PRACTICE);
    for (let left = 8; left > 0; left--) {
      expect(hinted(game)).to.equal(-1);
      await click(part(game, 'hint'));
      expect(status(game)).to.match(new RegExp(`begins a shortest route. ${left} moves? left`));
      expect(game.state.history).to.have.length(8 - left);
      expect(cursor(game)).to.equal(hinted(game));
      if (left === 8) await expectAccessible(game);
      await playRoute(game, String(hinted(game)));
    }
    expect(game.state.status).to.equal('complete');
  });

  it('brings the cursor back to a hint that is asked for again', async () => {
    const game = await mount(PRACTICE);
    await click(part(game, 'hint'));
    await press('ArrowRight');
    expect(cursor(game)).not.to.equal(hinted(game));
    await click(part(game, 'hint'));
    expect(cursor(game)).to.equal(hinted(game));
  });

  it('does not wait for a hint that a wrong setting took away', async () => {
    const game = await mount(PRACTICE);
    await click(part(game, 'hint'));
    game.size = 7;
    await game.ready;
    game.size = null;
    await game.ready;
    expect(status(game)).to.contain('Flood the board');
  });

  it('keeps a hint’s word on a board too large to prove', async () => {
    const game = await mount(`${PRACTICE} seed="h" size="32" colors="10"`);
    await playRoute(game, '5467548');
    for (let promised = Infinity, hints = 0; hints < 4; hints++) {
      part(game, 'hint').click();
      await searchesEnd(game);
      const left = Number(/(\d+) moves left/.exec(status(game))[1]);
      expect(left).to.be.below(promised);
      promised = left;
      await playRoute(game, String(hinted(game)));
    }
  });

  it('knows the player’s own route, less its moves that gained nothing', async () => {
    const game = await mount(`${PRACTICE} seed="long 13" size="32" colors="5"`);
    // The default search finds 38 moves, and a longer one these 37.
    await playRoute(game, '021412421421012032343203123403413402134');
    await searchesEnd(game);
    expect(status(game)).to.equal('39 moves The best known route has 37 moves.');
  });

  it('drops a hint that a move has overtaken', async () => {
    const game = await mount(`${PRACTICE} seed="a" size="24" colors="6"`);
    part(game, 'hint').click();
    await nextFrame();
    expect(status(game)).to.contain('Searching');
    await playRoute(game, String((game.state.tiles[0] + 1) % 6));
    expect([hinted(game), all(game, 'progress')]).to.eql([-1, []]);
  });
});

describe('the lesson', () => {
  it('proves the default board, and leaves the run alone', async () => {
    const game = await mount(PRACTICE);
    await playRoute(game, '10');
    const { state } = game;
    const events = listen(game);
    await click(part(game, 'optimal'));
    await searchesEnd(game);
    await click(buttonNamed(game, 'Next'));

    for (const fact of [
      'The optimum is 8 moves',
      '415 distinct boards',
      'at depth 8',
      '3 optimal routes',
      'no losing move',
      'takes 1 move more',
      'takes 2 moves more',
    ]) {
      expect(lessonText(game)).to.contain(fact);
    }
    const [growth, census] = all(game, 'table').map((table) =>
      [...table.rows].map((row) => [...row.cells].map(textOf)),
    );
    expect(growth.slice(0, 5).map((row) => row.at(-1))).to.eql(['You', '1', '4', '5', '']);
    expect([census[0], census[8], census[9]]).to.eql([
      ['Moves', 'Boards'],
      ['7', '90'],
      ['8', '91'],
    ]);
    expect([game.state, events]).to.eql([state, []]);
    await expectAccessible(game);
  });

  it('steps through each route by keyboard, and stops at its ends', async () => {
    const game = await openLesson(`board="${LESSON_ROWS}"`);
    buttonNamed(game, 'Largest region (6)').focus();
    await press('Enter', 'ArrowLeft', ...Array(7).fill('ArrowRight'));
    expect(captions(game)).to.eql([
      'Optimal (5) Move 5: Coral. 25 of 25 tiles flooded.',
      'Largest region (6) Move 6: Gold. 25 of 25 tiles flooded.',
    ]);
    await press('Tab', ' ', 'Shift+Tab', 'Shift+Tab', 'Enter', 'Enter');
    await press('Shift+Tab', 'Enter', '1', 'Backspace');
    expect(captions(game)[1]).to.contain('Commonest color (7) Move 1: Coral');
    expect(historyOf(game)).to.equal('');
  });

  it('steps from anywhere in it, and leaves the player’s status line alone', async () => {
    const game = await openLesson('', WIN);
    const before = status(game);
    for (const [at, place] of all(game, '.lesson [part=board], .chart').entries()) {
      await click(place);
      await press('ArrowRight');
      expect(captions(game)[0]).to.contain(`Move ${at + 1}:`);
    }
    expect([captions(game)[1], status(game)]).to.eql([
      'Largest region (9) Move 4: Gold. 12 of 25 tiles flooded.',
      before,
    ]);
  });

  it('steps straight after Show optimal, until a color is played', async () => {
    const game = await mount('mode="practice"');
    await click(part(game, 'optimal'));
    await searchesEnd(game);
    await press('ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect([captions(game)[0], cursor(game)]).to.eql([
      'Optimal (8) Move 1: Coral. 4 of 25 tiles flooded.',
      1,
    ]);
    await press('2', 'ArrowRight');
    expect([historyOf(game), cursor(game)]).to.eql(['1', 2]);
    expect(captions(game)[0]).to.contain('Move 1:');
  });

  it('brings its button back into view when a key closes it', async () => {
    const game = await mount(PRACTICE, '<div style="padding-bottom: 3000px">');
    await click(part(game, 'optimal'));
    await searchesEnd(game);
    scrollTo(0, 1500);
    await press(' ');
    expect(all(game, '.lesson')).to.eql([]);
    expect(part(game, 'optimal').getBoundingClientRect().top).to.be.within(-1, innerHeight);
  });

  it('counts a double-click on "Take back move" once, whatever slides under it', async () => {
    const game = await openLesson('', GREEDY);
    const clicks = [];
    all(game, '.lesson')[0].addEventListener('click', ({ target }) => clicks.push(target));
    await click(buttonNamed(game, 'Take back move 2'), 2);
    expect([historyOf(game), clicks.length]).to.eql(['1', 1]);
  });

  it('marks the first losing move, and goes back to it', async () => {
    const game = await openLesson('', GREEDY);
    expect(lessonText(game)).to.contain('Move 2, Gold, was your first losing move. Blue keeps');
    const labels = [...part(game, 'history').querySelectorAll('li')].map(textOf);
    expect(labels.slice(0, 3)).to.eql([
      'Move 1: Coral.',
      'Move 2: Gold. first losing move',
      'Move 3: Teal.',
    ]);
    await expectAccessible(game);

    buttonNamed(game, 'Take back move 2').focus();
    await press('Enter');
    expect(historyOf(game)).to.equal('1');
    for (const text of [lessonText(game), status(game)])
      expect(text).to.contain('Blue keeps the optimum in reach.');
    expect([hinted(game), focused(game) === parts(game, 'swatch')[0]]).to.eql([0, true]);
    await press(' ');
    expect([hinted(game), lessonText(game).includes('no losing move')]).to.eql([-1, true]);
  });

  it('brings the board back into view when a move is taken back', async () => {
    const game = await mount(PRACTICE, '<div style="padding-bottom: 3000px">');
    await playRoute(game, GREEDY);
    await click(part(game, 'optimal'));
    await searchesEnd(game);
    const rewind = buttonNamed(game, 'Take back move 2');
    rewind.focus();
    rewind.scrollIntoView();
    expect(part(game, 'board').getBoundingClientRect().bottom).to.be.below(0);
    await press('Enter');
    expect(part(game, 'board').getBoundingClientRect().top).to.be.within(0, innerHeight / 2);
  });

  it('does not take the page away from the board when its analysis ends', async () => {
    const game = await mount(
      `${PRACTICE} seed="a" size="18" colors="6"`,
      '<div style="padding-bottom: 3000px">',
    );
    game.focus();
    part(game, 'optimal').click();
    await game.ready;
    await null;
    expect(all(game, 'progress')).to.have.length(1);
    scrollTo(0, 0);
    game.play((game.state.tiles[0] + 1) % 6);
    await searchesEnd(game);
    expect([all(game, '.chart').length, scrollY]).to.eql([2, 0]);
  });

  it('scrolls a long history to the first losing move', async () => {
    const game = await openLesson('', '12'.repeat(20));
    const [row, marked] = [part(game, 'history'), all(game, '.marked')[0]].map((element) =>
      element.getBoundingClientRect(),
    );
    expect(marked.left).to.be.within(row.left, row.right);
  });

  it('says when greedy play loses only by its tie-break', async () => {
    const game = await openLesson('board="5x5:3233123312110233123001003"');
    expect(lessonText(game)).to.match(
      /Largest region" takes 1 move more than the optimum. It loses only by how it breaks ties/,
    );
    expect(lessonText(game)).to.contain('takes a biggest gain at every move');
    expect(lessonText(await openLesson(''))).not.to.contain('breaks ties');
  });

  it('shows where an optimal route must sacrifice, and for what', async () => {
    const game = await openLesson(`board="${LESSON_ROWS}"`);
    expect(lessonText(game)).to.match(
      /at least 2 bigger gains. This one does so here: ?Move 2: pass up Gold \(\+\d+\) for Coral \(\+\d+\)/,
    );
  });

  it('says when greedy play ties', async () => {
    const game = await openLesson('board="010/101/010"');
    expect(lessonText(game).match(/ties with the optimum/g)).to.have.length(2);
    expect(lessonText(game)).to.contain('There is 1 optimal route');
  });

  it('claims no more than it proved on a board too large for it', async () => {
    const game = await openLesson('seed="a" size="24" colors="6"');
    expect(lessonText(game)).to.contain('best known route').and.contain('counting stopped');
    expect(lessonText(game)).not.to.match(/optim/i);
    expect(game.state.optimum).to.equal(null);
  });

  it('closes when the board changes', async () => {
    const game = await openLesson('');
    game.board = LESSON_ROWS;
    await nextFrame();
    expect(all(game, '.lesson')).to.eql([]);
  });

  it('leaves no trace in challenge mode', async () => {
    const game = await openLesson('');
    await click(part(game, 'hint'));
    game.mode = 'challenge';
    for (const route of ['', GREEDY, '', '']) {
      await playRoute(game, route);
      expect(all(game, '.lesson, .marked, .hint, [part~=hint], [part~=optimal]')).to.eql([]);
      expect(all(game, 'li')).to.have.length(game.state.history.length);
      game.check();
    }
    expect(game.state.status).to.equal('deadlocked');
  });
});
