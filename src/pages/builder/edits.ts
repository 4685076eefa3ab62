import { parsePuzzle } from '../../engine/notation/parse.js';
import { allowsDifficulty } from '../../engine/recipe.js';
import { isDaily } from '../../engine/settings.js';
import { MAX_PUZZLES } from '../assignment/assignment.js';
import { generatedBoard, randomSeed, READY_SET, resized, type PuzzleDesign } from './design.js';
import type { Editor } from './editor.js';

const NOT_FIXED = {
  daily: 'This puzzle has a new board every day. Untick that to make one board of your own.',
  drawn: 'This puzzle is drawn for each learner. Untick that to make one board of your own.',
};
const DAILY_IS_ALONE = 'A daily puzzle stands alone, and cannot be one of a set.';

/** False, with the reason shown, if the board is not the author's to change. */
function isFixed(editor: Editor): boolean {
  const { kind } = editor.puzzle;
  if (kind !== 'fixed') editor.complain('board', NOT_FIXED[kind]);
  return kind === 'fixed';
}

export function paint(editor: Editor, tile: number, color: number, stroke?: object): void {
  const { board } = editor.puzzle;
  if (board.tiles[tile] === color || !isFixed(editor)) return;
  const tiles = board.tiles.map((old, at) => (at === tile ? color : old));
  editor.updatePuzzle({ board: { ...board, tiles } }, stroke);
}

export function resize(editor: Editor, side: 'width' | 'height', length: number): void {
  const { board } = editor.puzzle;
  const size = { ...board, [side]: length };
  editor.updatePuzzle({ board: resized(board, size.width, size.height) });
}

/** With no seed, each press gives another board. A refused field's message stands until it is mended. */
export function generate(editor: Editor): void {
  const { puzzle } = editor;
  if (editor.refused.size > 0 || !isFixed(editor)) return;
  if (isDaily(puzzle.seed)) return setKind(editor, 'daily');
  editor.attempt('board', () =>
    editor.updatePuzzle({ board: generatedBoard(puzzle, puzzle.seed.trim() || randomSeed()) }),
  );
}

export function paste(editor: Editor, text: string): void {
  const { kind } = editor.puzzle;
  const isPasted = editor.attempt('paste', () => {
    const { board, limit } = parsePuzzle(text);
    editor.refused.clear();
    editor.updatePuzzle({ board, kind: 'fixed', pastedLimit: limit ?? 0 });
  });
  if (isPasted && kind !== 'fixed') editor.complain('paste', 'Everyone now gets this one board.');
}

export function setKind(editor: Editor, kind: PuzzleDesign['kind']): void {
  if (kind === 'daily' && editor.design.puzzles.length > 1)
    return editor.complain('board', DAILY_IS_ALONE);
  const { board, colors, difficulty } = editor.puzzle;
  const isRated = kind === 'daily' && allowsDifficulty({ ...board, colors });
  editor.attempt('board', () => {
    // Readers come back to a daily that is worth playing, and that keeps their streak.
    editor.updatePuzzle({ kind, difficulty: difficulty || (isRated ? 'medium' : '') });
    if (kind === 'daily') editor.update({ persist: true });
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
      seed: '',
      pastedLimit: 0,
      board: generatedBoard(puzzle, randomSeed()),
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

export function useReadySet(editor: Editor): void {
  editor.update({ puzzles: READY_SET, selected: 0 });
}
