const LIGHT = '#fff';
const DARK = '#10151c';

/** Each color's fill and the ink of its letter, by id. The first four also differ in lightness. */
export const COLORS: readonly (readonly [fill: string, ink: string])[] = [
  ['#2a5fd0', LIGHT],
  ['#ff9c88', DARK],
  ['#fad355', DARK],
  ['#12958a', DARK],
  ['#9440bf', LIGHT],
  ['#9ccf3f', DARK],
  ['#fbc2e4', DARK],
  ['#22336b', LIGHT],
  ['#7d5234', LIGHT],
  ['#b4bcc6', DARK],
];
