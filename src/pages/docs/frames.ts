/** What an example's frame tells the page around it. */
export type ExampleReport = { height: number } | { logged: string };

/** Sizes each example's frame to its content, and shows what it logs. */
export function listenToExamples(): void {
  addEventListener('message', ({ source, data }: MessageEvent<ExampleReport>) => {
    const frames = document.querySelectorAll<HTMLIFrameElement>('.result iframe');
    const frame = [...frames].find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    if ('height' in data) frame.style.height = `${data.height}px`;
    if ('logged' in data) {
      const line = document.createElement('div');
      line.textContent = data.logged;
      const log = frame.parentElement!.querySelector('[role=log]');
      log?.append(line);
      // The latest few lines, so that a talkative example does not grow without end.
      if (log && log.childElementCount > 8) log.firstElementChild!.remove();
    }
  });
}
