import { MIN_COLORS, paletteOf, type Board } from '../../engine/rules/board.js';
import type { Mode } from '../../engine/rules/game.js';
import { parsePuzzle } from '../../engine/notation/parse.js';
import { allowsDifficulty } from '../../engine/generate/recipe.js';
import { isDaily } from '../../engine/settings/settings.js';
import { sentences } from '../../view/text/sentences.js';
import { MAX_PUZZLES } from '../assignment/assignment.js';
import {
  FIRST_DESIGN,
  FIRST_PUZZLE,
  hasDrawnPuzzle,
  isDailyDesign,
  makingOf,
  type Making,
  type PuzzleDesign,
} from './design.js';
import type { Editor, Place } from './editor.js';
import { RISING_SET, type ReadySet } from './ready-sets.js';
import { randomSeed } from './recipes.js';

const NOT_FIXED = {
  daily:
    'This puzzle has a new board every day. Choose Puzzle, at the top, to make one board of your own.',
  drawn:
    'Each learner gets a different board. Untick that in the settings to make one board of your own.',
};
const NOW_MEDIUM = {
  daily: 'Difficulty is now Medium, so that no day’s board is too easy.',
  drawn: 'Difficulty is now Medium, so that every learner’s board is as hard.',
};
const NOTHING_TO_DRAW =
  'New boards is for puzzles with “A different board for each learner”. For any other, press Generate.';

/** False, with the reason shown, if the board is not the author's to change. */
function isFixed(editor: Editor, place: Place): boolean {
  const { kind } = editor.puzzle;
  if (kind !== 'fixed') editor.complain(place, NOT_FIXED[kind]);
  return kind === 'fixed';
}

export function paint(editor: Editor, tile: number, color: number, stroke?: object): void {
  const { board } = editor.puzzle;
  if (!isFixed(editor, 'painter') || board.tiles[tile] === color) return;
  const tiles = board.tiles.map((old, at) => (at === tile ? color : old));
  editor.updatePuzzle(withBoard({ ...board, tiles }), stroke);
}

/** Colors says how many the board has, so that Generate makes another like it. */
function withBoard(board: Board): Partial<PuzzleDesign> {
  return { board, colors: Math.max(MIN_COLORS, paletteOf(board).length) };
}

/**
 * With no seed, each press gives another board. A refused size or number of colors holds it up.
 * @param place Beside the button that was pressed.
 */
export function generate(editor: Editor, place: Place = 'board'): void {
  const { puzzle } = editor;
  const refusal = editor.refusals.find((each) => each.place === 'board');
  if (refusal) return editor.complain(place, refusal.message);
  if (!isFixed(editor, place)) return;
  if (isDaily(puzzle.seed) && !editor.design.isFigure) return make(editor, 'daily');
  editor.attempt(place, () =>
    editor.updatePuzzle({ awaitedSeed: puzzle.seed.trim() || randomSeed(), pastedLimit: 0 }),
  );
}

export function paste(editor: Editor, text: string): void {
  const { kind } = editor.puzzle;
  const isPasted = editor.attempt('paste', () => {
    const { board, limit } = parsePuzzle(text);
    editor.drafts.clear();
    editor.updatePuzzle({
      ...unticked(editor.puzzle),
      ...withBoard(board),
      pastedLimit: limit ?? 0,
    });
  });
  if (isPasted && kind !== 'fixed') editor.tell('paste', 'Everyone now gets this one board.');
}

function unticked({ own }: PuzzleDesign): Partial<PuzzleDesign> {
  return { ...own, ...(own && withBoard(own.board)), kind: 'fixed', own: null };
}

export function untick(editor: Editor): void {
  // A size that was typed for the generated boards must not cut the author's own.
  editor.drafts.clear();
  editor.updatePuzzle(unticked(editor.puzzle));
}

/** The puzzle with a new board each day or for each learner, and a difficulty where it can have one. */
function ticked(puzzle: PuzzleDesign, kind: 'daily' | 'drawn'): PuzzleDesign {
  const { board, colors, difficulty, pastedLimit, keptMeasure } = puzzle;
  const own =
    puzzle.kind === 'fixed' ? { board, difficulty, pastedLimit, keptMeasure } : puzzle.own;
  const isRated = kind === 'drawn' || allowsDifficulty({ ...board, colors });
  return {
    ...puzzle,
    kind,
    own,
    difficulty: difficulty || (isRated ? 'medium' : ''),
    pastedLimit: 0,
  };
}

export function tickDrawn(editor: Editor): void {
  const { puzzle } = editor;
  editor.attempt('board', () => {
    editor.updatePuzzle(ticked(puzzle, 'drawn'));
    if (editor.puzzle.difficulty !== puzzle.difficulty) editor.tell('board', NOW_MEDIUM.drawn);
  });
}

/** An untouched builder's set is the ready one. Any other starts from the puzzle in hand. */
export function make(editor: Editor, making: Making): void {
  const { design, puzzle } = editor;
  const before = makingOf(design);
  if (making === before) return;
  const isUntouched = JSON.stringify(puzzle) === JSON.stringify(FIRST_PUZZLE);
  if (making === 'set' && isUntouched) return useSet(editor, RISING_SET);

  const isFigure = making === 'figure';
  const plain = before === 'daily' || isFigure ? { ...puzzle, ...unticked(puzzle) } : puzzle;
  const first = making === 'daily' ? ticked(puzzle, 'daily') : plain;
  editor.drafts.clear();
  editor.attempt('puzzles', () => {
    const puzzles = making === 'set' ? [first, anotherLike(first, [first])] : [first];
    editor.update({ puzzles, selected: puzzles.length - 1, isFigure });
    const news = sentences(
      before === 'set' && `Only puzzle ${design.selected + 1} is left. Undo brings back the set.`,
      making === 'daily' && first.difficulty !== puzzle.difficulty && NOW_MEDIUM.daily,
    );
    if (news) editor.tell('puzzles', news);
  });
}

/** It has this puzzle's settings, and a board of its own. */
function anotherLike(puzzle: PuzzleDesign, puzzles: readonly PuzzleDesign[]): PuzzleDesign {
  const number = Math.max(...puzzles.map(({ number }) => number)) + 1;
  return { ...puzzle, number, seed: '', pastedLimit: 0, own: null, awaitedSeed: randomSeed() };
}

export function addPuzzle(editor: Editor): void {
  const { puzzles } = editor.design;
  if (puzzles.length === MAX_PUZZLES)
    return editor.complain('puzzles', `A set holds at most ${MAX_PUZZLES} puzzles.`);
  editor.attempt('puzzles', () =>
    editor.update({
      puzzles: [...puzzles, anotherLike(editor.puzzle, puzzles)],
      selected: puzzles.length,
    }),
  );
}

export function removePuzzle(editor: Editor): void {
  const { puzzles, selected } = editor.design;
  if (puzzles.length === 1) return;
  editor.update({
    puzzles: puzzles.filter((_, at) => at !== selected),
    selected: Math.max(0, selected - 1),
  });
  editor.tell('puzzles', `Puzzle ${selected + 1} is removed. Undo brings it back.`);
}

export function movePuzzle(editor: Editor, places: -1 | 1): void {
  const puzzles = [...editor.design.puzzles];
  const { selected } = editor.design;
  if (!(selected + places in puzzles)) return;
  puzzles.splice(selected + places, 0, ...puzzles.splice(selected, 1));
  editor.update({ puzzles, selected: selected + places });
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
  editor.update({ puzzles, selected: 0, code, draw, doneAt, doneStatus, isFigure: false });
  editor.tell('puzzles', `${summary} Undo brings back what you had.`);
}

export function drawNewBoards(editor: Editor): void {
  if (!hasDrawnPuzzle(editor.design)) return editor.complain('puzzles', NOTHING_TO_DRAW);
  editor.update({ draw: randomSeed() });
  editor.tell('puzzles', 'Every learner now gets new boards. Undo brings back the ones they had.');
}
