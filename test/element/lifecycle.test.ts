import { expect, fixture, nextFrame } from '@open-wc/testing';
import { shake } from '../support/shake.js';
import { historyOf, listen, mount, parts, playRoute, press, typesOf } from '../support/player.js';

describe('in a changing page', () => {
  it('keeps the run when moved or reinserted, and fires each event once', async () => {
    const game = await mount();
    const elsewhere = await fixture('<div></div>');
    await playRoute(game, '1');
    const events = listen(game);
    elsewhere.append(game);
    game.remove();
    await playRoute(game, '0');
    elsewhere.append(game);
    game.focus();
    await press('3');
    expect([historyOf(game), typesOf(events)]).to.eql(['102', ['move', 'move']]);
  });

  it('keeps dozens of widgets apart', async () => {
    const page = await fixture(`<div>${'<flood-it-5x5></flood-it-5x5>'.repeat(36)}</div>`);
    page.children[20].focus();
    await press('2');
    expect([...page.children].flatMap((game, index) => (historyOf(game) ? [index] : []))).to.eql([
      20,
    ]);
  });

  for (const [tag, isInPage] of [
    ['attached-game', true],
    ['detached-game', false],
  ]) {
    it(`picks up properties that were set before <${tag}> was defined, over its attributes`, async () => {
      const game = await fixture(`<${tag} seed="a" size="3"></${tag}>`);
      if (!isInPage) game.remove();
      Object.assign(game, { size: 4, mode: 'practice' });
      customElements.define(tag, class extends customElements.get('flood-it-5x5') {});
      customElements.upgrade(game);
      expect(game.state).to.include({ width: 4, mode: 'practice' });

      (await fixture('<div></div>')).append(game);
      game.size = 2;
      await nextFrame();
      expect(parts(game, 'tile')).to.have.length(4);
    });
  }

  it('keeps a property that is set just after the tag is defined, over an earlier value', async () => {
    const game = await fixture('<late-game seed="a"></late-game>');
    game.size = 4;
    customElements.define('late-game', class extends customElements.get('flood-it-5x5') {});
    expect(game.size).to.equal(4);
    game.size = 3;
    await game.ready;
    expect(parts(game, 'tile')).to.have.length(9);
  });

  it('is drawn when ready resolves, and draws new nodes for each move, even two in one tick', async () => {
    const game = await mount();
    await playRoute(game, '1');
    const nodes = () =>
      [game.shadowRoot.querySelector('.wave'), ...parts(game, 'status')[0].childNodes].filter(
        (node) => !(node instanceof Comment) && (node.data ?? 'wave').trim(),
      );
    const before = nodes();
    game.play(0);
    game.play(2);
    await game.ready;
    expect(nodes()).to.have.length(2);
    expect(nodes().filter((node) => before.includes(node))).to.eql([]);
  });

  it('comes through random actions, attribute changes and reinsertions', async () => {
    const { statuses } = await shake(await mount(), { seed: 1, steps: 2000 });
    expect(statuses).to.have.members(['playing', 'complete', 'deadlocked', 'none']);
    localStorage.clear();
  });
});
