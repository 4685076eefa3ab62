export type { Difficulty } from './analysis/difficulty.js';
export type { Board } from './board.js';
export { difficultyOf, generateBoard } from './generate.js';
export { formatBoard } from './notation/format.js';
export { parseBoard } from './notation/parse.js';
export { PuzzleError } from './puzzle-error.js';
export type { Solution } from './solver/search.js';
export { solve, solveAsync, type SolveAsyncOptions, type SolveOptions } from './solver/solve.js';
export { verifyScore } from './verify.js';
