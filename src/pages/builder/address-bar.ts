// Browsers refuse a page that changes its address too often, some by throwing. So a stroke of
// paint is written once, when it ends, and a refused change is tried again.

const RETRY_MS = 1000;

let wanted = '';
let isPointerDown = false;
let retry: number | undefined;

export function keepInAddress(fragment: string): void {
  wanted = fragment;
  write();
}

function write(): void {
  clearTimeout(retry);
  if (!wanted) return;
  retry = setTimeout(write, RETRY_MS);
  try {
    if (!isPointerDown && location.hash !== wanted) history.replaceState(null, '', wanted);
  } catch {
    return;
  }
  if (location.hash === wanted) wanted = '';
}

for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
  addEventListener(
    type,
    ({ target }) => {
      isPointerDown = type === 'pointerdown' && (target as Element).matches('[data-tile]');
      write();
    },
    { capture: true },
  );
}
