import type { Mode } from '../../engine/rules/game.js';
import { parsePuzzle } from '../../engine/notation/parse.js';
import { allowsDifficulty } from '../../engine/generate/recipe.js';
import { isDaily } from '../../engine/settings/settings.js';
import { MAX_PUZZLES } from '../assignment/assignment.js';
import { FIRST_DESIGN, hasDrawnPuzzle, isDailyDesign, type PuzzleDesign } from './design.js';
import type { Editor } from './editor.js';
import type { ReadySet } from './ready-sets.js';
import { randomSeed } from './recipes.js';

const NOT_FIXED = {
  daily: 'This puzzle has a new board every day. Untick that to make one board of your own.',
  drawn: 'This puzzle is drawn for each learner. Untick that to make one board of your own.',
};
const NOW_MEDIUM = {
  daily: 'Difficulty is now Medium, so that no day’s board is too easy.',
  drawn: 'Difficulty is now Medium, so that every learner’s board is as hard.',
};
const DAILY_IS_ALONE = 'A daily puzzle stands alone, and cannot be one of a set.';
const NOTHING_TO_DRAW =
  'New boards is for puzzles with “A different board for each learner”. For any other, press Generate.';

/** False, with the reason shown, if the board is not the author's to change. */
function isFixed(editor: Editor): boolean {
  const { kind } = editor.puzzle;
  if (kind !== 'fixed') editor.complain('board', NOT_FIXED[kind]);
  return kind === 'fixed';
}

export function paint(editor: Editor, tile: number, color: number, stroke?: object): void {
  const { board } = editor.puzzle;
  if (!isFixed(editor) || board.tiles[tile] === color) return;
  const tiles = board.tiles.map((old, at) => (at === tile ? color : old));
  editor.updatePuzzle({ board: { ...board, tiles } }, stroke);
}

/** With no seed, each press gives another board. A refused field's message stands until it is mended. */
export function generate(editor: Editor): void {
  const { puzzle } = editor;
  if (editor.drafts.size > 0 || !isFixed(editor)) return;
  if (isDaily(puzzle.seed)) return tick(editor, 'daily');
  editor.attempt('board', () =>
    editor.updatePuzzle({ awaitedSeed: puzzle.seed.trim() || randomSeed(), pastedLimit: 0 }),
  );
}

export function paste(editor: Editor, text: string): void {
  const { kind } = editor.puzzle;
  const isPasted = editor.attempt('paste', () => {
    const { board, limit } = parsePuzzle(text);
    editor.drafts.clear();
    editor.updatePuzzle({ ...unticked(editor.puzzle), board, pastedLimit: limit ?? 0 });
  });
  if (isPasted && kind !== 'fixed') editor.tell('paste', 'Everyone now gets this one board.');
}

function unticked({ own }: PuzzleDesign): Partial<PuzzleDesign> {
  return { ...own, kind: 'fixed', own: null };
}

export function untick(editor: Editor): void {
  // A size that was typed for the generated boards must not cut the author's own.
  editor.drafts.clear();
  editor.updatePuzzle(unticked(editor.puzzle));
}

export function tick(editor: Editor, kind: 'daily' | 'drawn'): void {
  const { puzzle, design } = editor;
  if (kind === 'daily' && design.puzzles.length > 1)
    return editor.complain('board', DAILY_IS_ALONE);
  const { board, colors, difficulty, pastedLimit, keptMeasure } = puzzle;
  const own =
    puzzle.kind === 'fixed' ? { board, difficulty, pastedLimit, keptMeasure } : puzzle.own;
  const isRated = kind === 'drawn' || allowsDifficulty({ ...board, colors });
  const rated = difficulty || (isRated ? 'medium' : '');
  editor.attempt('board', () => {
    editor.updatePuzzle({ kind, own, difficulty: rated, pastedLimit: 0 });
    if (rated !== difficulty) editor.tell('board', NOW_MEDIUM[kind]);
  });
}

/** The new puzzle has the settings of the one before, and a board of its own. */
export function addPuzzle(editor: Editor): void {
  const {
    puzzle,
    design: { puzzles },
  } = editor;
  if (puzzle.kind === 'daily') return editor.complain('puzzles', DAILY_IS_ALONE);
  if (puzzles.length === MAX_PUZZLES)
    return editor.complain('puzzles', `A set holds at most ${MAX_PUZZLES} puzzles.`);
  editor.attempt('puzzles', () => {
    const added = {
      ...puzzle,
      number: Math.max(...puzzles.map(({ number }) => number)) + 1,
      seed: '',
      pastedLimit: 0,
      own: null,
      awaitedSeed: randomSeed(),
    };
    editor.update({ puzzles: [...puzzles, added], selected: puzzles.length });
  });
}

export function removePuzzle(editor: Editor): void {
  const { puzzles, selected } = editor.design;
  if (puzzles.length === 1) return;
  editor.update({
    puzzles: puzzles.filter((_, at) => at !== selected),
    selected: Math.max(0, selected - 1),
  });
}

export function moveEarlier(editor: Editor): void {
  const { selected } = editor.design;
  if (selected === 0) return;
  const puzzles = [...editor.design.puzzles];
  puzzles.splice(selected - 1, 0, ...puzzles.splice(selected, 1));
  editor.update({ puzzles, selected: selected - 1 });
}

export function setMode(editor: Editor, mode: Mode): void {
  // Practice turns that field off, and what is refused there could not be mended.
  editor.drafts.delete('Extra moves');
  editor.update({ mode });
}

export function setKept(editor: Editor, isKept: boolean): void {
  if (isDailyDesign(editor.design)) editor.updatePuzzle({ keepsStreak: isKept });
  else editor.update({ persist: isKept });
}

/** Each press makes a new assignment, with boards of its own. */
export function useSet(editor: Editor, { puzzles, summary }: ReadySet): void {
  const { doneAt, doneStatus } = FIRST_DESIGN;
  const [code, draw] = [randomSeed(), randomSeed()];
  editor.update({ puzzles, selected: 0, code, draw, doneAt, doneStatus });
  editor.tell('puzzles', `${summary} Undo brings back what you had.`);
}

export function drawNewBoards(editor: Editor): void {
  if (!hasDrawnPuzzle(editor.design)) return editor.complain('puzzles', NOTHING_TO_DRAW);
  editor.update({ draw: randomSeed() });
  editor.tell('puzzles', 'Every learner now gets new boards. Undo brings back the ones they had.');
}
