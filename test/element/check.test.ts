import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { GREEDY, MISS, WIN, WINNING_ROUTES } from '../support/boards.js';
import { provokeCollection } from '../support/garbage.js';
import {
  all,
  click,
  expectAccessible,
  focused,
  historyOf,
  listen,
  mountFocused,
  part,
  parts,
  playRoute,
  press,
  status,
  textOf,
  typeRoute,
  typesOf,
} from '../support/player.js';

describe('Check board', () => {
  for (const route of WINNING_ROUTES) {
    it(`gives 1,000 points for ${route}, and only once it is pressed`, async () => {
      const game = await mountFocused();
      const events = listen(game);
      await typeRoute(route);
      expect(game.state).to.include({ status: 'playing', score: 0 });
      expect(status(game)).to.contain('Press Check board');
      await expectAccessible(game);

      await press('Enter');
      expect(typesOf(events)).to.eql([...Array(8).fill('move'), 'complete']);
      expect(events[8].detail).to.include({ status: 'complete', score: 1000 });
      expect(status(game)).to.contain('1,000 points');
      await expectAccessible(game);
    });
  }

  it('costs nothing on an unflooded board before the limit', async () => {
    const game = await mountFocused();
    await expectAccessible(game);
    await typeRoute('1212121');
    const events = listen(game);
    await click(part(game, 'check'));
    expect(game.state.strikes).to.equal(0);
    expect(events).to.eql([]);
    expect(status(game)).to.contain('1 move left');
    await expectAccessible(game);
  });

  for (const [route, reason] of [
    [MISS, 'unsolved'],
    [`${MISS}3`, 'unsolved'],
    [GREEDY, 'over-limit'],
  ]) {
    it(`strikes ${route} as ${reason}`, async () => {
      const game = await mountFocused();
      await typeRoute(route);
      const counter = textOf(all(game, '.moves')[0]);
      expect(counter).to.equal(route.length > 8 ? '9 of 8 moves 1 over' : '8 of 8 moves');
      const events = listen(game);
      await press('Enter');
      expect(typesOf(events)).to.eql(['strike']);
      expect(events[0].detail).to.include({ reason, strikes: 1, status: 'playing' });
      await expectAccessible(game);
    });
  }

  it('keeps a first strike through Undo, and still pays in full', async () => {
    const game = await mountFocused();
    await typeRoute('10231021');
    await press('Enter', 'Backspace');
    expect(game.state.strikes).to.equal(1);
    await expectAccessible(game);
    await press('4', 'Enter');
    expect(game.state).to.include({ status: 'complete', strikes: 1, score: 1000 });
  });

  it('deadlocks on the second strike', async () => {
    const game = await mountFocused();
    await playRoute(game, MISS);
    const events = listen(game);
    await press('Enter', 'Enter');
    expect(events.map(({ type, detail }) => `${type} ${detail.status}`)).to.eql([
      'strike playing',
      'strike deadlocked',
      'deadlock deadlocked',
    ]);
    expect(status(game)).to.contain('Deadlock');
    await expectAccessible(game);
  });

  for (const [final, route] of [
    ['complete', WIN],
    ['deadlocked', MISS],
  ]) {
    it(`leaves ${final} final until Restart`, async () => {
      const game = await mountFocused();
      await typeRoute(route);
      await press('Enter', 'Enter');
      const { state } = game;
      expect(game.matches(`:state(${final})`)).to.equal(true);

      const events = listen(game);
      await press('1', '2', 'ArrowRight', ' ', 'Backspace', 'Enter');
      for (const place of [parts(game, 'tile')[4], part(game, 'result')]) await click(place);
      expect(['swatch', 'undo', 'check'].flatMap((name) => parts(game, name))).to.eql([]);
      expect([game.play(0), game.undo(), game.check()]).to.eql([false, false, 'ignored']);
      expect(game.state).to.eql(state);
      expect(events).to.eql([]);
      expect(focused(game) === part(game, 'result')).to.equal(true);

      await click(part(game, 'restart'));
      expect(typesOf(events)).to.eql(['restart']);
      expect(game.state).to.include({ status: 'playing', strikes: 0, score: 0 });
      expect(historyOf(game)).to.equal('');
      expect(game.matches(`:state(${final})`)).to.equal(false);
    });
  }

  it('takes an ending’s state off at Restart, even after a garbage collection', async () => {
    const game = await mountFocused();
    await playRoute(game, WIN);
    game.check();
    await game.updateComplete;
    expect(game.matches(':state(complete)')).to.equal(true);
    await provokeCollection();
    game.restart();
    await game.updateComplete;
    expect(game.matches(':state(complete)')).to.equal(false);
  });

  it('counts a double-click as one Check, and two separate clicks as two', async () => {
    const game = await mountFocused();
    await playRoute(game, MISS);
    await click(part(game, 'check'), 2);
    expect(game.state).to.include({ strikes: 1, status: 'playing' });
    await aTimeout(700);
    await click(part(game, 'check'));
    expect(game.state.status).to.equal('deadlocked');
  });

  it('leaves a double-click on Undo as two', async () => {
    const game = await mountFocused();
    await playRoute(game, '102');
    await click(part(game, 'undo'), 2);
    expect(historyOf(game)).to.equal('1');
  });

  for (const [route, advice, onBoard] of [
    [WIN, 'Press Check board.', 'Flooded in 8 moves. Check board'],
    [MISS, 'Check would cost a strike.', undefined],
    [GREEDY, 'Check would cost a strike.', 'Flooded in 9 moves. Over the limit.'],
  ]) {
    it(`is foretold after ${route}, through a second click, an Undo and a reload`, async () => {
      const game = await mountFocused('persist');
      const expectAdvice = (game) => {
        expect(status(game).endsWith(advice), status(game)).to.equal(true);
        expect(all(game, '.prompt').map(textOf)[0]).to.equal(onBoard);
      };
      await typeRoute(route);
      expectAdvice(game);
      await click(parts(game, 'swatch')[route.at(-1)]);
      expectAdvice(game);
      await press('1', 'Backspace');
      expectAdvice(game);
      expectAdvice(await mountFocused('persist'));
      localStorage.clear();
    });
  }

  it('warns of the last strike', async () => {
    const game = await mountFocused();
    await typeRoute(MISS);
    await press('Enter', 'Backspace', '4');
    expect(status(game)).to.contain('Check would cost your last strike.');
  });

  it('is explained in How to play, with the keys', async () => {
    const game = await mountFocused();
    const rules = part(game, 'rules');
    await click(rules.querySelector('summary'));
    await nextFrame();
    expect(rules.open).to.equal(true);
    expect(textOf(rules)).to.match(
      /Pick a color.*Check board.*Two strikes.*Keys 1–4.*Enter checks/,
    );
    await expectAccessible(game);
  });

  it('refuses a thousandth move with a message', async () => {
    const game = await mountFocused();
    await playRoute(game, '123'.repeat(333));
    await press('1');
    expect(game.state.history).to.have.length(999);
    expect(status(game)).to.equal('A game holds at most 999 moves.');
    await expectAccessible(game);
  });
});
