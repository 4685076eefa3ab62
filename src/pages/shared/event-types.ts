/** The events of a game, each of which carries its state. A replay has only `step`. */
export const GAME_EVENT_TYPES = [
  'move',
  'strike',
  'deadlock',
  'complete',
  'undo',
  'restart',
] as const;

export type GameEventType = (typeof GAME_EVENT_TYPES)[number];
