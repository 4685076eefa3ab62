import { aTimeout, expect, nextFrame, waitUntil } from '@open-wc/testing';
import { formatBoard, generateBoard } from '../../src/engine/index.js';
import { DEFAULT_ID, DEFAULT_ROWS, LESSON_ROWS } from '../support/boards.js';
import {
  all,
  click,
  part,
  expectAccessible,
  historyOf,
  listen,
  mount,
  parts,
  playRoute,
  status,
  textOf,
} from '../support/player.js';

const create = (properties) => Object.assign(document.createElement('flood-it-5x5'), properties);

describe('configuration', () => {
  it('gives each seed its board for good', () => {
    const boardOf = (properties) => create({ ...properties, mode: 'practice' }).state.puzzle;
    expect(boardOf({ seed: 'a' })).to.equal('5x5:2301330100021310200310213');
    expect(boardOf({ seed: '2026-12-25' })).to.equal('5x5:0103001212000330001331332');
    expect(boardOf({ seed: 'höhe 🌊', size: '7x3', colors: 10 })).to.equal(
      '7x3:709375738131221401476',
    );
    expect(boardOf({ seed: 42, size: 2 })).to.equal('2x2:1032');
  });

  it('gives a difficulty the engine’s board: at once when small, and after a search when not', async () => {
    expect(create({ seed: 'a', difficulty: ' Hard ', mode: 'practice' }).state.puzzle).to.equal(
      formatBoard(generateBoard('a', { difficulty: 'hard' })),
    );

    const game = await mount('seed="a" size="10" colors="6" difficulty="easy" mode="practice"');
    await game.ready;
    game.seed = 'b';
    expect([game.state, game.error]).to.eql([null, null]);
    await game.ready;
    expect(game.state.puzzle).to.equal(
      formatBoard(generateBoard('b', { width: 10, colors: 6, difficulty: 'easy' })),
    );
  });

  it('reads the date for daily once, when it is set', () => {
    const RealDate = Date;
    const setDay = (day) =>
      (window.Date = class extends RealDate {
        constructor(...args) {
          super(...(args.length ? args : [2026, 11, day, 23, 59]));
        }
      });
    try {
      setDay(25);
      const game = create({ seed: 'daily' });
      setDay(26);
      game.slack = 1;
      expect(game.state.tiles).to.eql(create({ seed: '2026-12-25' }).state.tiles);
      game.seed = 'daily';
      expect(game.state.tiles).to.eql(create({ seed: '2026-12-26' }).state.tiles);
    } finally {
      window.Date = RealDate;
    }
  });

  it('takes the limit from the optimum, slack, the game ID or limit', () => {
    const limitOf = (properties) => create(properties).state.limit;
    expect(limitOf({ board: LESSON_ROWS })).to.equal(5);
    expect(limitOf({ slack: '2' })).to.equal(10);
    expect(limitOf({ board: '2x2:0110,7' })).to.equal(7);
    expect(limitOf({ board: DEFAULT_ID, limit: 9, slack: ' ' })).to.equal(9);
  });

  it('returns properties as they were set, and reflects none', async () => {
    const game = await mount();
    Object.assign(game, { seed: 'x', size: 4, colors: '3', persist: false });
    await nextFrame();
    expect([game.size, game.colors, game.hasAttributes()]).to.eql([4, '3', false]);
    expect(parts(game, 'tile')).to.have.length(16);
  });

  it('reads a property that a framework has unset as null, and persist as false', () => {
    const game = create({ limit: 9, persist: true, messages: {} });
    Object.assign(game, { limit: undefined, persist: undefined, messages: undefined });
    expect([game.limit, game.persist, game.messages, game.state.limit]).to.eql([
      null,
      false,
      null,
      8,
    ]);
  });

  it('keeps the rows of a nested array', () => {
    expect(
      create({
        board: [
          [0, 1, 0, 1, 0, 1, 0, 1],
          [1, 0, 1, 0, 1, 0, 1, 0],
        ],
      }).state.width,
    ).to.equal(8);
  });

  it('restarts only when the puzzle or mode differs, and fires no event', async () => {
    const game = await mount();
    await playRoute(game, '10');
    const events = listen(game);
    Object.assign(game, { board: DEFAULT_ROWS, limit: 8, mode: ' Challenge ' });
    expect(historyOf(game)).to.equal('10');
    game.limit = 9;
    expect([historyOf(game), events]).to.eql(['', []]);
  });

  it('names a property whose value cannot be read', () => {
    const circular = [];
    circular.push(circular);
    for (const board of [circular, [[1n]], () => '01/10'])
      expect(create({ board }).error).to.equal(
        'board cannot be read: give it as text or a number.',
      );
  });

  it('throws a bug of its own, and does not show it as the author’s mistake', async () => {
    const game = await mount();
    const { imul } = Math;
    Math.imul = () => {
      throw new TypeError('A bug in the generator');
    };
    try {
      game.seed = 'a';
      expect(() => game.error).to.throw(TypeError, 'A bug in the generator');
    } finally {
      Math.imul = imul;
    }
    await game.ready;
    expect(textOf(game.shadowRoot)).not.to.contain('A bug');
  });

  const MISTAKES = [
    [{ limit: 'abc' }, 'limit must be a whole number from 1 to 999, not "abc"'],
    [{ limit: '0' }, 'limit must be'],
    [{ limit: '7' }, 'this board needs 8 moves'],
    [{ slack: '-1' }, 'slack must be'],
    [{ seed: 'a', size: '1000' }, 'at most 32'],
    [{ seed: 'a', size: 'big' }, 'size must look like'],
    [{ seed: 'a', colors: '1' }, 'colors must be'],
    [{ seed: 'a', size: '2', colors: '5' }, 'too small for 5 colors'],
    [{ seed: 'a', size: '20', limit: '3' }, 'needs at least'],
    [{ board: '<img src=x>' }, '"<" is not a color'],
    [{ board: DEFAULT_ROWS, seed: 'a' }, 'seed cannot go with board'],
    [{ size: '7' }, 'size needs a seed'],
    [{ limit: '9', slack: '1' }, 'slack cannot go with'],
    [{ symbols: 'stars' }, 'symbols must be letters or shapes, not "stars"'],
    [{ 'share-url': 'javascript:x' }, 'share-url must be an address such as'],
    [{ mode: 'easy' }, 'mode must be'],
    [{ difficulty: 'easy' }, 'difficulty needs a seed'],
    [{ seed: 'a', difficulty: 'brutal' }, 'difficulty must be'],
    [{ seed: 'a', size: '11', difficulty: 'easy' }, 'sides of 4 to 10'],
  ];

  for (const [attributes, message] of MISTAKES) {
    it(`shows what is wrong with ${JSON.stringify(attributes)}, and brings the run back once mended`, async () => {
      const game = await mount();
      await playRoute(game, '1');
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      expect(game.error).to.contain(message);
      expect([game.state, game.play(2), game.undo(), game.check()]).to.eql([
        null,
        false,
        false,
        'ignored',
      ]);
      await game.ready;
      expect(status(game)).to.contain(game.error);
      expect(all(game, 'img, button')).to.eql([]);
      await expectAccessible(game);

      for (const name of Object.keys(attributes)) game.removeAttribute(name);
      expect([game.error, historyOf(game)]).to.eql([null, '1']);
    });
  }
});

describe('a board that needs a search', () => {
  const LARGE = 'seed="a" size="24" colors="6"';

  it('shows progress, then plays with a limit that it calls best known', async () => {
    const game = await mount(LARGE);
    expect([game.state, game.error, game.play(1)]).to.eql([null, null, false]);
    expect(all(game, 'progress')).to.have.length(1);
    const height = game.offsetHeight;

    await game.ready;
    expect(game.state.optimum).to.equal(null);
    expect(status(game)).to.contain(`best known route has ${game.state.limit} moves`);
    expect(textOf(game.shadowRoot)).not.to.match(/optim/i);
    expect([all(game, 'progress'), game.offsetHeight]).to.eql([[], height]);
  });

  it('gets the same proven limit in every browser, in a page or not', async () => {
    const game = create({ seed: 'a', size: 14, colors: 6 });
    await game.ready;
    expect(game.state).to.include({ limit: 20, optimum: 20 });
  });

  it('starts at once with a limit given, or in practice, and searches for nothing', async () => {
    for (const attribute of ['limit="60"', 'mode="practice"']) {
      const game = await mount(`${LARGE} ${attribute}`);
      expect(game.state).to.include({ status: 'playing', optimum: null });
      expect(all(game, 'progress')).to.eql([]);
    }
  });

  it('finds out a limit that cannot be met, once play begins, and plays on', async () => {
    const game = await mount('seed="a" size="14" colors="6" limit="17"');
    await aTimeout(300);
    expect(status(game)).not.to.contain('too low');
    const anotherColor = () => (game.state.tiles[0] + 1) % 6;
    game.play(anotherColor());
    await waitUntil(() => status(game).includes('this board needs 20 moves.'), '', {
      timeout: 60_000,
    });
    expect([game.error, game.play(anotherColor())]).to.eql([null, true]);
    game.restart();
    await game.ready;
    expect(status(game)).to.contain('too low');

    game.limit = 20;
    game.play(anotherColor());
    await aTimeout(500);
    expect(status(game)).not.to.contain('too low');
  });

  it('says that a limit is too low even where the optimum has no proof', async () => {
    const game = await mount('seed="a" size="32" colors="10" limit="42"');
    game.play((game.state.tiles[0] + 1) % 10);
    await waitUntil(() => status(game).includes('too low'), '', { timeout: 60_000 });
    const needed = Number(/needs (\d+) moves or more/.exec(status(game))[1]);
    expect(needed).to.be.above(game.state.limit);
  });

  it('goes on saying that it found no route within a limit that it cannot prove too low', async () => {
    const game = await mount('seed="h" size="32" colors="10" limit="48"');
    const playOn = () => playRoute(game, String((game.state.tiles[0] + 1) % 10));
    await playOn();
    await waitUntil(() => status(game).includes('no route'), '', { timeout: 60_000 });
    const doubt = 'This search found no route within 48 moves.';
    for (const goOn of [playOn, () => game.restart()]) {
      await goOn();
      await game.ready;
      expect([game.error, status(game)]).to.eql([
        null,
        `${doubt} One may exist. Its best takes 60.`,
      ]);
    }
    expect(textOf(part(game, 'status'))).to.contain('Restarted.');
    game.check();
    await game.ready;
    expect(status(game)).to.equal(`${doubt} Not flooded yet, with 48 moves left.`);
    await playRoute(game, game.state.tiles[0] ? '01'.repeat(24) : '10'.repeat(24));
    for (const says of ['Strike', 'Two strikes']) {
      game.check();
      await game.ready;
      expect(status(game)).to.contain(doubt).and.contain(says);
    }
  });

  it('finds out a low limit that is set after the board was solved', async () => {
    const game = await mount('seed="a" size="14" colors="6"');
    await game.ready;
    game.limit = 17;
    game.play((game.state.tiles[0] + 1) % 6);
    await waitUntil(() => status(game).includes('needs 20 moves'), '', { timeout: 60_000 });
    expect(game.error).to.equal(null);
  });

  it('waits its turn in one queue, where the widget in use goes first', async () => {
    const games = [await mount(), await mount(), await mount(), await mount()];
    await click(part(games[2], 'status'));
    const order = [];
    games.forEach((game) => Object.assign(game, { seed: 'a', size: 18, colors: 6 }));
    await Promise.all(games.map((game, at) => game.ready.then(() => order.push(at))));
    expect(order).to.eql([2, 0, 1, 3]);
  });

  it('is dropped for a newer configuration', async () => {
    const game = await mount(LARGE);
    const { ready } = game;
    await aTimeout(20);
    game.size = 4;
    await ready;
    expect([game.state.width, all(game, 'progress')]).to.eql([4, []]);
  });

  it('waits while the element is out of the page, and goes on when it returns', async () => {
    const game = await mount('seed="a" size="8"');
    const { parentNode } = game;
    game.size = 9;
    const { ready } = game;
    game.remove();
    await ready;
    await aTimeout(300);
    expect(game.state).to.equal(null);

    parentNode.append(game);
    await game.ready;
    expect(game.state.width).to.equal(9);
  });
});
