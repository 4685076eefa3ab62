// The element refuses a board together with the generator's settings. So the block holds one kind
// of puzzle at a time, and what the author made of the others waits here while the editor is open.
import { isFigure, NEW_DAILY, type Attributes } from './attributes.js';

export type PuzzleKind = 'daily' | 'seed' | 'board';

export interface PuzzleChoice {
  kind: PuzzleKind;
  chooseKind: (kind: PuzzleKind) => void;
  chooseMode: (mode: string) => void;
}

const FIRST_DRAFTS: Record<PuzzleKind, Attributes> = {
  daily: NEW_DAILY,
  seed: { seed: '1' },
  board: {},
};

function kindOf({ seed }: Attributes): PuzzleKind {
  if (seed === undefined) return 'board';
  return seed === 'daily' ? 'daily' : 'seed';
}

/** Each is named even when it is unset, so that setting these clears another kind's. */
function puzzleOf({ board, seed, size, colors, difficulty }: Attributes): Attributes {
  return { board, seed, size, colors, difficulty };
}

export function usePuzzleChoice({
  attributes,
  setAttributes,
}: WpEditProps<Attributes>): PuzzleChoice {
  const drafts = wp.element.useRef({ ...FIRST_DRAFTS }).current;
  const isDailySetAside = wp.element.useRef(false);
  const kind = kindOf(attributes);

  const turnTo = (next: PuzzleKind): Attributes => {
    drafts[kind] = puzzleOf(attributes);
    return { ...puzzleOf({}), ...drafts[next] };
  };

  /** A figure keeps one board: on tomorrow's, its moves would not fit. */
  const puzzleFor = (mode: string): Attributes => {
    if (isFigure({ mode })) {
      if (kind !== 'daily') return {};
      isDailySetAside.current = true;
      return turnTo('board');
    }
    // The daily comes back, unless the author has typed a board for the figure.
    const isDailyDue = isDailySetAside.current && attributes.board === drafts.board.board;
    isDailySetAside.current = false;
    return isDailyDue ? turnTo('daily') : {};
  };

  return {
    kind,
    chooseKind: (next) => {
      isDailySetAside.current = false;
      setAttributes(turnTo(next));
    },
    chooseMode: (mode) => setAttributes({ mode, ...puzzleFor(mode) }),
  };
}
