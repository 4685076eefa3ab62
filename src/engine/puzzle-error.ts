/** A board or a setting that cannot be used. The message names the cause and the place. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';

  constructor(
    /** The cause, as a word that stays the same when the message is reworded. */
    readonly code: string,
    message: string,
    /** Counted from 1. */
    readonly row?: number,
    /** Counted from 1. */
    readonly column?: number,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH = 24;

/** The author's own text, cut short enough to stand in a message. */
export function quote(text: string): string {
  return `"${text.slice(0, QUOTED_LENGTH)}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

/** An error at a place in a board, given by indices from 0. */
export function errorAt(code: string, problem: string, row: number, column: number): PuzzleError {
  const message = `Row ${row + 1}, column ${column + 1}: ${problem}.`;
  return new PuzzleError(code, message, row + 1, column + 1);
}
