import { DoubleClickGuard } from '../../element/input/double-click.js';

const guard = new DoubleClickGuard();
guard.watch(document);

/** The click that is being handled counts once, even if it is the first half of a double-click. */
export function countOnce(): void {
  guard.guardClick();
}
