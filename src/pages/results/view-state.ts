import type { LearnerRow, Order } from './rows.js';

/** Where the teacher is looking. */
export interface ViewState {
  readonly order: Order;
  /** The cell whose board is shown. */
  readonly chosen: { readonly row: LearnerRow; readonly puzzle: number } | null;
  /** Whether the box for pasting is open above a table. */
  readonly isAdding: boolean;
}

export type Look = (changes: Partial<ViewState>) => void;

export const FIRST_VIEW: ViewState = {
  order: { column: 'name', isDescending: false },
  chosen: null,
  isAdding: false,
};
