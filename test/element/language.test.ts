import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../src/lang/de.js';
import { addTranslation } from '../../src/translations.js';
import { MISS, WIN } from '../support/boards.js';
import {
  all,
  expectAccessible,
  lettersOf,
  mount,
  part,
  parts,
  playRoute,
  status,
  textOf,
} from '../support/player.js';

const checkLabel = (game) => textOf(part(game, 'check'));
const spokenLanguage = (game) => all(game, '[lang]')[0].lang;

describe('language', () => {
  it('follows the nearest lang, from region to language to English', async () => {
    const cases = {
      de: 'Prüfen',
      'de-AT': 'Prüfen',
      DE_ch: 'Prüfen',
      'en-GB': 'Check board',
      ja: 'Check board',
      'not a tag': 'Check board',
      '': 'Check board',
    };
    for (const [lang, label] of Object.entries(cases)) {
      expect(checkLabel(await mount('', `<div lang="${lang}">`)), lang).to.equal(label);
    }
    expect(checkLabel(await mount('lang="en"', '<div lang="de">'))).to.equal('Check board');
  });

  it('tells a screen reader the language that it really speaks', async () => {
    expect(spokenLanguage(await mount('lang="ja"'))).to.equal('en');
    expect(spokenLanguage(await mount('lang="de-AT"'))).to.equal('de-AT');
  });

  it('looks through shadow roots, and follows a change', async () => {
    const host = await fixture('<div lang="en"></div>');
    const game = host
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('flood-it-5x5'));
    await nextFrame();
    host.lang = 'de';
    await nextFrame();
    expect(checkLabel(game)).to.equal('Prüfen');
  });

  it('takes up a language that is loaded after the widget is drawn', async () => {
    const game = await mount('lang="it"');
    expect(checkLabel(game)).to.equal('Check board');
    addTranslation('it', { check: 'Verifica' });
    await nextFrame();
    expect(checkLabel(game)).to.equal('Verifica');
  });

  it('covers a limit that is too low, while error stays English', async () => {
    const game = await mount('lang="de" limit="7"');
    expect(status(game)).to.equal(
      'Das Rätsel kann nicht starten. Ein Limit von 7 ist zu niedrig: Dieses Brett braucht 8 Züge.',
    );
    expect(game.error).to.equal('A limit of 7 is too low: this board needs 8 moves.');
    expect(all(game, '[lang=en]')).to.eql([]);
  });

  it('covers letters, names, plurals and numbers', async () => {
    const game = await mount('lang="de"');
    expect(lettersOf(parts(game, 'tile').slice(0, 4))).to.equal('BKGT');
    expect(textOf(parts(game, 'swatch')[3])).to.contain('Türkis');
    await playRoute(game, WIN.slice(0, 7));
    game.check();
    await nextFrame();
    expect(status(game)).to.contain('noch 1 Zug übrig');
    await playRoute(game, WIN[7]);
    game.check();
    await expectAccessible(game);
    expect(status(game)).to.contain('1.000 Punkte');
  });
});

describe('messages', () => {
  it('override any text, as text, with the plurals of the page’s language', async () => {
    const game = await mount('lang="pl"');
    game.messages = {
      check: '<b>Sprawdź</b>',
      incomplete: { one: '{count} ruch', few: '{count} ruchy', other: '{count} ruchów {typo}' },
    };
    await playRoute(game, '10231');
    game.check();
    await nextFrame();
    expect([checkLabel(game), status(game)]).to.eql([
      '<b>Sprawdź</b>',
      '3 ruchy Checking early costs nothing.',
    ]);
    game.restart();
    game.check();
    await nextFrame();
    expect(status(game)).to.equal('8 ruchów {typo} Checking early costs nothing.');
  });

  it('replace only the texts that they name', async () => {
    const game = await mount();
    game.messages = { undo: 'Back', goal: 'You have {count} moves.' };
    await game.ready;
    expect(status(game)).to.equal('You have 8 moves. Your region starts at the top left.');
    await playRoute(game, MISS);
    expect(status(game)).to.contain('Undo is free.');
  });

  it('apply again when the same object is edited and set', async () => {
    const game = await mount();
    game.messages = { letters: '0123' };
    await nextFrame();
    game.messages = Object.assign(game.messages, { letters: 'abcd' });
    await nextFrame();
    expect(part(game, 'tile').dataset.letter).to.equal('a');
  });

  it('that are not texts are passed over', async () => {
    const game = await mount();
    for (const messages of [{ check: null, undo: 5, goal: {}, letters: '' }, 'words', 7]) {
      game.messages = messages;
      await nextFrame();
      expect([checkLabel(game), part(game, 'tile').dataset.letter]).to.eql(['Check board', 'B']);
    }
  });
});
