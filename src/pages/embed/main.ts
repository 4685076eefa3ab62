import { FloodItElement } from '../../index.js';
import '../shared/languages.js';
import { followFrame, postEvents } from './frame.js';

/** `persist` is read apart, since in an address it can say `false`. The page has no form. */
const ATTRIBUTES = FloodItElement.observedAttributes.filter(
  (name) => !['persist', 'name', 'required', 'disabled'].includes(name),
);
const PARAMETERS = [...ATTRIBUTES, 'persist', 'lang', 'theme'];

const page = document.documentElement;
const game = document.querySelector('flood-it-5x5')!;

// A page from the builder has its puzzle written in, and its address must not change that.
if (!game.hasAttributes()) {
  const parameters = [...new URLSearchParams(location.search)].filter(([name]) =>
    PARAMETERS.includes(name),
  );
  for (const [name, value] of parameters) {
    if (name === 'lang') page.lang = value;
    if (name === 'theme') page.style.colorScheme = value;
    if (name === 'persist') game.persist = !/^(false|0)$/i.test(value);
    if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
  }
  // Its puzzle is in its address, so Share gives these parameters, and no others.
  if (!game.shareUrl?.trim()) game.shareUrl = `?${new URLSearchParams(parameters)}`;
}

postEvents(game);
followFrame(game, () => innerHeight);
