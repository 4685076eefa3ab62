/** The values of `data-keys`, which marks where some keys lose their game meaning. */
export const KEY_ZONES = {
  /** Enter and Space press it. */
  button: 'button',
  /** The arrows scroll it. */
  scroller: 'scroller',
  /** Left and Right step a route, and no other key acts. */
  lesson: 'lesson',
  /** Within a `lesson` zone: Home and End go to the route's ends. */
  replay: 'replay',
  /** The host page's own content. Every key and click is the page's. */
  host: 'host',
} as const;

export type KeyZone = keyof typeof KEY_ZONES;
