export const DEFAULT_ROWS = '01231/11320/20231/32102/13023';
export const DEFAULT_ID = '5x5:0123111320202313210213023,8';
export const LESSON_ROWS = '20201/10101/22120/12210/10111';

export const WINNING_ROUTES = ['10231023', '13210231', '13231023'];
export const WIN = WINNING_ROUTES[0];
/** Eight legal moves that leave the default board unflooded. */
export const MISS = '12121212';
/** Floods the default board in nine. */
export const GREEDY = '123210231';

export const toMoves = (route) => Array.from(route, Number);
