import { expect, fixture, nextFrame, oneEvent } from '@open-wc/testing';
import { verifyScore } from '../../src/engine/index.js';
import '../../src/lang/fr.js';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import {
  all,
  buttonNamed,
  click,
  expectAccessible,
  focused,
  historyOf,
  mount,
  part,
  parts,
  playRoute,
  press,
  status,
  typeRoute,
} from '../support/player.js';

/** `sent` has the fields of each submission. */
async function mountInForm(attributes) {
  const form = await fixture(
    `<form><fieldset><flood-it-5x5 ${attributes}></flood-it-5x5></fieldset><button>Send</button></form>`,
  );
  const sent = [];
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    sent.push(Object.fromEntries(new FormData(form)));
  });
  const [fieldset, game, send] = form.elements;
  await game.ready;
  return { form, fieldset, game, send, sent };
}

describe('in a form', () => {
  it('submits its run, which verifyScore and restore take', async () => {
    const { form, game, send, sent } = await mountInForm('name="answer"');
    await playRoute(game, '10');
    await click(send);
    const run = { puzzle: DEFAULT_ID, mode: 'challenge', status: 'playing', strikes: 0 };
    expect(sent).to.eql([{ answer: JSON.stringify({ ...run, history: [1, 0] }) }]);
    expect([game.value, game.form === form]).to.eql([sent[0].answer, true]);

    await playRoute(game, WIN.slice(2));
    game.check();
    const texts = [game.value, sent[0].answer, '', '{', 'null'];
    expect(texts.map((text) => verifyScore(text, DEFAULT_ID))).to.eql([1000, 0, 0, 0, 0]);
    expect([game.restore(sent[0].answer), historyOf(game)]).to.eql([true, '10']);
  });

  it('holds the form back until a required run is won, and sends it from the win’s own event', async () => {
    const { form, game, send, sent } = await mountInForm('name="answer" required lang="fr"');
    await click(send);
    expect([sent, game.validity.valueMissing, game.validationMessage]).to.eql([
      [],
      true,
      'Gagnez d’abord cette partie.',
    ]);
    expect(focused(game)?.id).to.equal('color-1');

    game.addEventListener('complete', () => form.requestSubmit());
    await typeRoute(WIN);
    expect(game.checkValidity()).to.equal(false);
    await press('Enter');
    expect(sent.map(({ answer }) => verifyScore(answer, DEFAULT_ID))).to.eql([1000]);

    game.seed = 'another';
    expect([form.checkValidity(), new FormData(form).get('answer')]).to.eql([false, '']);
  });

  it('says that a required puzzle is broken, and points at its error', async () => {
    const { game } = await mountInForm('name="answer" required board="zz"');
    expect([game.reportValidity(), game.validationMessage, game.value]).to.eql([
      false,
      'This puzzle cannot start.',
      '',
    ]);
    expect(focused(game) === part(game, 'status')).to.equal(true);
  });

  it('submits nothing with no name, as a figure or when disabled', async () => {
    for (const attributes of [
      '',
      'name="a" mode="replay" required',
      'name="a" required disabled',
    ]) {
      const { send, sent } = await mountInForm(attributes);
      await click(send);
      expect(sent, attributes).to.eql([{}]);
    }
  });

  it('reflects its three attributes at once', async () => {
    const { form, game } = await mountInForm('');
    expect([game.name, game.required, game.disabled]).to.eql(['', false, false]);
    Object.assign(game, { name: 'late', required: true });
    expect([new FormData(form).get('late'), form.checkValidity()]).to.eql([game.value, false]);
    game.disabled = true;
    expect(game.getAttributeNames()).to.eql(['name', 'required', 'disabled']);
    expect([game.willValidate, form.checkValidity()]).to.eql([false, true]);
    Object.assign(game, { name: undefined, required: undefined, disabled: null });
    expect(game.getAttributeNames()).to.eql([]);
  });

  it('joins a form elsewhere by its id, which React sets as a property', async () => {
    const { form } = await mountInForm('');
    const game = await mount('name="outside"');
    game.form = form.id = 'quiz';
    expect([game.form === form, new FormData(form).has('outside')]).to.eql([true, true]);
  });

  it('keeps a reset that comes while a saved run waits for its board', async () => {
    const { form, game } = await mountInForm(
      'name="a" persist seed="q" size="8" difficulty="hard"',
    );
    expect([0, 1].some((color) => game.play(color))).to.equal(true);
    const again = game.cloneNode();
    game.replaceWith(again);
    expect(again.state).to.equal(null);
    form.reset();
    await again.ready;
    expect(historyOf(again)).to.equal('');
    localStorage.clear();
  });

  it('fires change when the browser brings its run back', async () => {
    const { form, game } = await mountInForm('name="answer"');
    game.play(1);
    const { value } = game;
    game.restart();
    const change = oneEvent(form, 'change');
    game.formStateRestoreCallback(value);
    expect((await change).target.value).to.equal(value);
  });

  it('restarts at a reset, and fires change for the player, only if it has a name', async () => {
    for (const [attributes, changes, history] of [
      ['name="answer"', 3, ''],
      ['', 0, '10'],
    ]) {
      const { form, game } = await mountInForm(attributes);
      const values = [];
      form.addEventListener('change', ({ target }) => values.push(target.value));
      game.focus();
      // A move, the same color again, an early Check, a move and Undo.
      await press('2', '2', 'Enter', '3', 'Backspace');
      game.play(0);
      form.reset();
      expect([values.length, historyOf(game)]).to.eql([changes, history]);
    }
  });
});

describe('disabled', () => {
  for (const by of ['game', 'fieldset']) {
    it(`by the ${by}, it takes no key or click until it is enabled, and its methods work`, async () => {
      const mounted = await mountInForm('name="answer"');
      const { game } = mounted;
      game.focus();
      part(game, 'rules').open = true;
      mounted[by].disabled = true;
      await playRoute(game, '1');
      await press('3', 'ArrowRight', ' ', 'Backspace');
      for (const target of [parts(game, 'swatch')[2], part(game, 'undo'), part(game, 'rules')])
        await click(target);
      // As a screen reader presses a button.
      part(game, 'restart').click();
      expect([historyOf(game), part(game, 'rules').open]).to.eql(['1', false]);
      expect(status(game)).to.equal('This puzzle cannot be played now.');
      expect(getComputedStyle(all(game, '.frame')[0]).opacity).to.equal('0.6');
      await expectAccessible(game);

      mounted[by].disabled = false;
      await nextFrame();
      await click(parts(game, 'swatch')[2]);
      expect(historyOf(game)).to.equal('12');
    });
  }

  it('a replay does not step', async () => {
    const replay = await mount('mode="replay" disabled');
    buttonNamed(replay, 'Next').click();
    expect(replay.step).to.equal(0);
  });
});
