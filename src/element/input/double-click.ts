const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;

/** Swallows the rest of a double-click or double-tap whose first half must count once. */
export class DoubleClickGuard {
  #first: MouseEvent | null = null;
  #isTouch = false;

  notePointer({ pointerType }: PointerEvent): void {
    this.#isTouch = pointerType !== 'mouse';
  }

  guard(click: MouseEvent): void {
    this.#first = click;
  }

  /** Stops the click if it goes on from a guarded one, and says whether it did. */
  swallows(click: MouseEvent): boolean {
    if (!this.#first || !this.#continues(this.#first, click)) {
      this.#first = null;
      return false;
    }
    click.stopPropagation();
    click.preventDefault();
    return true;
  }

  /** Browsers count a mouse's clicks. Not all of them count taps. */
  #continues(first: MouseEvent, { detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
    const isSoon = timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_PX;
    return detail > 1 || (detail > 0 && this.#isTouch && isSoon && isNear);
  }
}
