import { expect } from '@open-wc/testing';
import { MISS, WIN } from '../support/boards.js';
import {
  click,
  focused,
  historyOf,
  listen,
  mount,
  part,
  playRoute,
  press,
  status,
  textOf,
  typesOf,
} from '../support/player.js';

async function restarted(route, checks = 0, attributes = '') {
  const game = await mount(attributes);
  await playRoute(game, route);
  while (checks--) game.check();
  await game.ready;
  const before = game.state;
  await click(part(game, 'restart'));
  return { game, before };
}

const undoLabel = (game) => textOf(part(game, 'undo'));

describe('a player’s Restart', () => {
  after(() => localStorage.clear());

  for (const [name, route, checks, attributes, said] of [
    ['a run with a strike', MISS, 1, '', 'Restart undone. Strikes: 1 of 2.'],
    ['a win', WIN, 1, '', '1,000 points'],
    ['a deadlock', MISS, 2, '', 'Deadlock'],
    ['a finished practice run', WIN, 0, 'mode="practice"', '8 moves'],
  ]) {
    it(`of ${name} is undone by the Undo button, with one undo event`, async () => {
      const { game, before } = await restarted(route, checks, attributes);
      expect([undoLabel(game), part(game, 'undo').ariaDisabled]).to.eql(['Undo restart', null]);
      const events = listen(game);
      await click(part(game, 'undo'), 2);
      expect([game.state, typesOf(events)]).to.eql([before, ['undo']]);
      expect(status(game)).to.contain(said);
      expect(focused(game).matches('#result, .swatch')).to.equal(true);
    });
  }

  it('stays undoable through a second Restart and an early Check, and what comes back is saved', async () => {
    const { game } = await restarted(WIN, 1, 'persist');
    for (const name of ['restart', 'check', 'undo']) await click(part(game, name));
    expect((await mount('persist')).state.score).to.equal(1000);
  });

  it('is not undone by the keys or by undo()', async () => {
    const { game } = await restarted('10');
    await press('Backspace');
    expect([status(game), game.undo(), historyOf(game)]).to.eql([
      'There is no move to undo.',
      false,
      '',
    ]);
    expect(undoLabel(game)).to.equal('Undo restart');
  });

  it('becomes final at a move, at restart() or restore(), or under another name', async () => {
    for (const change of [
      (game) => game.play(1) && game.undo(),
      (game) => game.restart(),
      (game) => game.restore(game.state),
      (game) => Object.assign(game, { persist: true, id: 'other' }),
    ]) {
      const { game } = await restarted('10');
      change(game);
      await game.ready;
      expect([undoLabel(game), part(game, 'undo').ariaDisabled], `${change}`).to.eql([
        'Undo',
        'true',
      ]);
    }
  });
});
