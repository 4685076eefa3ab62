/** Speaks through a live region, after a pause: Orca drops a message that comes with many other changes to the page. */
export function speaker(region: Element, pauseMs = 400): (text: string) => void {
  let due: ReturnType<typeof setTimeout>;
  return (text) => {
    clearTimeout(due);
    region.textContent = '';
    due = setTimeout(() => (region.textContent = text), pauseMs);
  };
}
