import { expect, nextFrame } from '@open-wc/testing';
import { MISS } from '../support/boards.js';
import {
  click,
  cursor,
  focused,
  historyOf,
  hold,
  listen,
  mount,
  mountFocused,
  part,
  parts,
  playRoute,
  press,
  status,
  typesOf,
} from '../support/player.js';

const cursorHasFocus = (game) => focused(game) === parts(game, 'swatch')[cursor(game)];

describe('keys', () => {
  it('do nothing until focus is inside, and Tab lands on the first playable color', async () => {
    const game = await mount();
    game.insertAdjacentHTML('beforebegin', '<input>');
    expect(focused(game)).to.equal(null);
    game.previousSibling.focus();
    await press('2', 'Tab');
    expect(historyOf(game)).to.equal('');
    expect([cursor(game), cursorHasFocus(game)]).to.eql([1, true]);
  });

  it('1 to 9 and 0 play by place in the palette, and move the cursor', async () => {
    const ten = await mountFocused('board="91234/56780"');
    await press(...'1234567890');
    expect([historyOf(ten), cursor(ten)]).to.eql(['0123456789', 9]);
    await press('ArrowLeft');
    expect([cursor(ten), cursorHasFocus(ten)]).to.eql([8, true]);

    const sparse = await mountFocused('board="27/72"');
    await press('2', '3', '1');
    expect(historyOf(sparse)).to.equal('72');
  });

  it('the region’s own color is no move', async () => {
    const game = await mountFocused();
    await press('1');
    expect([historyOf(game), status(game)]).to.eql(['', 'The region is already Blue.']);
  });

  it('arrows move the cursor, wrap, and stop on the disabled color too', async () => {
    const game = await mountFocused();
    const places = [];
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'ArrowUp']) {
      await press(key);
      places.push(cursor(game));
    }
    expect([places, cursorHasFocus(game), historyOf(game)]).to.eql([[2, 3, 0, 3, 2], true, '']);
  });

  it('Space plays the cursor once, and Backspace and Delete undo', async () => {
    const game = await mountFocused();
    await press(' ');
    expect(status(game)).to.equal('Coral took 3 tiles. 4 of 25 flooded.');
    await press('ArrowRight', ' ', 'Backspace');
    expect(historyOf(game)).to.equal('1');
    await press('Delete');
    expect(historyOf(game)).to.equal('');
  });

  it('Enter on a color checks and does not play it', async () => {
    const game = await mountFocused();
    await press('Enter');
    expect([historyOf(game), status(game)]).to.eql([
      '',
      'Not flooded yet, with 8 moves left. Checking early costs nothing.',
    ]);
  });

  it('Enter and Space press the action button that has the focus', async () => {
    const game = await mountFocused();
    await playRoute(game, MISS);
    const events = listen(game);
    await press('Tab', 'Enter', ' ', 'Tab', 'Tab', 'Enter');
    expect(typesOf(events)).to.eql(['undo', 'undo', 'restart']);
    expect(focused(game) === part(game, 'restart')).to.equal(true);
  });

  it('do nothing with Control, Alt or Meta held', async () => {
    const game = await mountFocused();
    await playRoute(game, '1');
    await press('Control+Backspace', 'Alt+Delete', 'Control+ArrowRight');
    // A real Meta chord belongs to the desktop.
    focused(game).dispatchEvent(
      new KeyboardEvent('keydown', { key: '3', metaKey: true, bubbles: true }),
    );
    expect([historyOf(game), cursor(game)]).to.eql(['1', 1]);
  });

  it('go on working when a new board takes away the focused color', async () => {
    const game = await mountFocused('seed="a" colors="6"');
    await click(parts(game, 'swatch')[5]);
    game.colors = 4;
    await nextFrame();
    expect(cursorHasFocus(game)).to.equal(true);
  });

  it('the number row works where it types other characters', async () => {
    const game = await mountFocused();
    // Test drivers have only a US layout, so this AZERTY key is made up.
    focused(game).dispatchEvent(
      new KeyboardEvent('keydown', { key: 'é', code: 'Digit2', bubbles: true }),
    );
    expect(historyOf(game)).to.equal('1');
  });

  it('that are the game’s stop at the widget, and all others pass on', async () => {
    const game = await mountFocused();
    const heard = [];
    game.parentNode.addEventListener('keydown', ({ key }) => heard.push(key));
    await press('2', 'ArrowRight', ' ', 'Backspace', 'Enter', '7', 'n', 'Escape');
    part(game, 'undo').focus();
    await press('Enter', ' ');
    expect(heard).to.eql(['7', 'n', 'Escape']);
  });
});

describe('a held key', () => {
  it('acts once', async () => {
    const game = await mountFocused();
    await playRoute(game, `${MISS}3`);
    await hold('Backspace');
    await hold('ArrowRight');
    await hold('Enter');
    expect([historyOf(game), cursor(game), game.state.strikes]).to.eql([MISS, 2, 1]);
  });

  it('on the Check button costs one strike, not both', async () => {
    const game = await mount();
    await playRoute(game, MISS);
    part(game, 'check').focus();
    await hold('Enter');
    expect(game.state.strikes).to.equal(1);
  });
});

describe('the pointer', () => {
  it('plays a color from its button or from a tile, and moves the cursor there', async () => {
    const game = await mount();
    await click(parts(game, 'swatch')[3]);
    expect([cursor(game), cursorHasFocus(game)]).to.eql([3, true]);
    await click(parts(game, 'tile')[2]);
    expect([historyOf(game), cursor(game), cursorHasFocus(game)]).to.eql(['32', 2, true]);
  });

  it('hands focus back to the cursor after Undo, Check and Restart', async () => {
    const game = await mount();
    await click(parts(game, 'swatch')[3]);
    for (const name of ['undo', 'check', 'restart']) {
      await click(part(game, name));
      expect(cursorHasFocus(game), name).to.equal(true);
    }
    expect(cursor(game)).to.equal(1);
  });

  it('leaves the keys working, wherever in the widget it clicks', async () => {
    const game = await mount();
    const summary = part(game, 'rules').querySelector('summary');
    const places = [...['counters', 'status', 'history'].map((name) => part(game, name)), summary];
    for (const clicks of [
      ...places.map((place) => [place]),
      [summary, part(game, 'rules').querySelector('p')],
    ]) {
      focused(game)?.blur();
      for (const place of clicks) await click(place);
      await press(' ');
      expect(historyOf(game)).to.equal('1');
      await press('Backspace');
    }
  });

  it('leaves focus where a listener puts it', async () => {
    const game = await mount();
    const input = game.parentNode.appendChild(document.createElement('input'));
    game.addEventListener('restart', () => input.focus());
    await click(part(game, 'restart'));
    await nextFrame();
    expect(document.activeElement === input).to.equal(true);
  });

  it('submits no form around the widget', async () => {
    const game = await mount('', '<form>');
    let submits = 0;
    game.parentNode.addEventListener('submit', (event) => event.preventDefault() ?? submits++);
    for (const name of ['swatch', 'undo', 'check', 'restart']) await click(part(game, name));
    await press('Enter');
    expect(submits).to.equal(0);
  });
});
