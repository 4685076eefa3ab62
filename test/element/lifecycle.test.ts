import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { shake } from '../support/shake.js';
import {
  buttonNamed,
  searchesEnd,
  textOf,
  historyOf,
  listen,
  mount,
  parts,
  playRoute,
  press,
  typesOf,
} from '../support/player.js';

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

  it('keeps its styles and its run in an iframe’s document, and back', async () => {
    const game = await mount();
    const { parentNode } = game;
    const frame = await fixture('<iframe width="450" height="700"></iframe>');
    await aTimeout(100);
    for (const [place, route] of [
      [frame.contentDocument.body, '1'],
      [parentNode, '0'],
    ]) {
      place.append(game);
      await playRoute(game, route);
      expect(game.offsetHeight).to.be.within(600, 640);
      expect(parts(game, 'tile')[2].offsetWidth).to.be.closeTo(73, 1);
    }
    expect(historyOf(game)).to.equal('10');
  });

  it('takes its styles along when its first page is another document', async () => {
    const frame = await fixture('<iframe width="450" height="700"></iframe>');
    await aTimeout(100);
    const game = frame.contentDocument.body.appendChild(document.createElement('flood-it-5x5'));
    await game.ready;
    expect(parts(game, 'tile')[2].offsetWidth).to.be.closeTo(73, 1);
  });

  it('goes on showing the truth to a translator that swaps each text node for its own', async () => {
    function translate(root) {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found.filter(({ parentNode }) => parentNode.localName !== 'font'))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
    const [game, twin] = [await mount(), await mount()];
    const play = (route) => (game) => [...route].forEach((color) => game.play(+color));
    const set = (properties) => (game) => Object.assign(game, properties);
    const button = (name) => (game) => buttonNamed(game, name).click();
    for (const step of [
      play('123210231'),
      play('2'),
      button('Check'),
      button('Restart'),
      play('10231023'),
      button('Check'),
      set({ mode: 'practice' }),
      play('12'),
      button('Show'),
      button('Next'),
      button('Commonest'),
      play('3'),
      set({
        messages: {
          moves: 'Turns',
          undo: 'Oops',
          rules: 'Help',
          numbers: 'Data',
          you: 'Me',
          letters: 'abcd',
          gold: 'Sun',
        },
      }),
      set({ size: 3 }),
      set({ size: null, colors: 3 }),
    ]) {
      translate(game.shadowRoot);
      [game, twin].forEach(step);
      await Promise.all([game, twin].map(searchesEnd));
      expect(textOf(game.shadowRoot)).to.equal(textOf(twin.shadowRoot));
    }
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

  it('leaves a subclass’s own property and controller to it', async () => {
    const calls = [];
    class Titled extends customElements.get('flood-it-5x5') {
      static properties = { caption: {} };
      constructor() {
        super();
        this.addController({ hostConnected: () => calls.push('connected') });
      }
    }
    customElements.define('titled-game', Titled);
    const game = await fixture('<titled-game></titled-game>');
    game.seed = { toJSON: () => calls.push('read') && 'a' };
    await game.ready;
    game.caption = 'Week 1';
    game.caption = undefined;
    await game.ready;
    expect([game.caption, calls]).to.eql([undefined, ['connected', 'read']]);
  });

  it('is drawn when ready resolves, and draws new nodes for each move, even two in one tick', async () => {
    const game = await mount();
    await playRoute(game, '1');
    const nodes = () => [...game.shadowRoot.querySelectorAll('.wave, [part=status] > *')];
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
