/** Orca drops a message that comes with many other changes to the page. */
const SPEAK_AFTER_MS = 400;

/** Gives a figure its one spoken message for each action. */
export function speaker(stage: HTMLElement): (text: string) => void {
  const region = stage.querySelector('.news')!;
  let due: ReturnType<typeof setTimeout>;
  return (text) => {
    clearTimeout(due);
    region.textContent = '';
    due = setTimeout(() => (region.textContent = text), SPEAK_AFTER_MS);
  };
}
