import type { DocsContextProps } from '@storybook/addon-docs/blocks';
import type { PreparedStory } from 'storybook/internal/types';

const CALLBACKS = { showMain() {}, showError: reportError, showException: reportError };

/** Runs the real story at its full size on `stage`, and scales that to fit the box around it. */
export function showThumbnail(
  story: PreparedStory,
  stage: HTMLElement,
  context: DocsContextProps,
  closing: AbortSignal,
): void {
  const box = stage.parentElement!;
  let tearDown: (() => Promise<void>) | undefined;

  const fitter = new ResizeObserver(() => {
    const fits = [box.clientWidth / stage.offsetWidth, box.clientHeight / stage.offsetHeight];
    stage.style.scale = String(Math.min(1, ...fits));
  });
  // A large board takes seconds of searching, so a story starts only when it comes into view.
  const starter = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    starter.disconnect();
    const options = { autoplay: false, forceInitialArgs: true };
    tearDown = context.renderStoryToElement(story, stage, CALLBACKS, options);
    fitter.observe(box);
    fitter.observe(stage);
  });
  starter.observe(box);

  closing.addEventListener('abort', () => {
    starter.disconnect();
    fitter.disconnect();
    void tearDown?.();
  });
}
