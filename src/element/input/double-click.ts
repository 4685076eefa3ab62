/** Small children take this long over a double-tap. */
const DOUBLE_TAP_MS = 800;
const DOUBLE_TAP_PX = 40;

/**
 * Swallows the rest of a double-click or double-tap, if its first half must count once, or has put
 * something else under the pointer.
 */
export class DoubleClickGuard {
  #last?: { readonly click: MouseEvent; readonly pressed: Element; isGuarded: boolean };
  #isTouch = false;

  /** Sees the clicks within `root` before its other listeners do, if it is called before they are added. */
  watch(root: EventTarget): void {
    for (const type of ['pointerdown', 'mousedown', 'click'])
      root.addEventListener(type, this, true);
  }

  /** The click that is being handled must count once. */
  guardClick(): void {
    if (this.#last) this.#last.isGuarded = true;
  }

  handleEvent(event: MouseEvent): void {
    if (event.type === 'pointerdown') {
      this.#isTouch = (event as PointerEvent).pointerType !== 'mouse';
    } else if (this.#isUnmeant(event)) {
      // For `mousedown`, this leaves the focus where it is.
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      const target = event.composedPath()[0] as Element;
      this.#last = {
        click: event,
        pressed: target.closest('button, a') ?? target,
        isGuarded: false,
      };
    }
  }

  /** Browsers count a mouse's clicks. Not all of them count taps, and none a slow one. */
  #isUnmeant({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (!this.#last) return false;
    const { click, pressed, isGuarded } = this.#last;
    const isSoon = timeStamp - click.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(clientX - click.clientX, clientY - click.clientY) < DOUBLE_TAP_PX;
    const isSecond = detail > 1 || (detail > 0 && this.#isTouch && isSoon && isNear);
    return isSecond && (isGuarded || pressed.getClientRects().length === 0);
  }
}
