/** Values of `data-keys`, which marks the places where some keys do not have their game meaning. */
export const KEY_ZONES = {
  /** Enter and Space press it. */
  button: 'button',
  /** The arrows scroll it. */
  scroller: 'scroller',
  /** Left and Right step a route, and the game's keys do nothing. */
  lesson: 'lesson',
} as const;

export type KeyZone = keyof typeof KEY_ZONES;
