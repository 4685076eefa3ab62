// Phrases that mark tiles in a figure, and notes that follow a replay. lesson.html says how to write them.
import type { FloodItElement, FloodItEventMap } from '../../index.js';

type Steps = Map<Element, number>;

export function startPhrases(article: HTMLElement): void {
  const phrases = [...article.querySelectorAll<HTMLElement>('.phrase')];
  const figures = [...article.querySelectorAll<FloodItElement>('.figures > flood-it-5x5')];
  const figureOf = (phrase: HTMLElement): Element =>
    document.getElementById(phrase.dataset.figure!)!;

  /** Where the reader has left each replay. A hover or a printout only borrows it. */
  const steps: Steps = new Map();
  let hovered: HTMLElement | null = null;
  let focused: HTMLElement | null = null;

  function show(shownPhrases: readonly (HTMLElement | null)[], shownSteps: Steps): void {
    for (const phrase of phrases) phrase.classList.toggle('now', shownPhrases.includes(phrase));
    for (const figure of figures) {
      const phrase = shownPhrases.find((each) => each && figureOf(each) === figure);
      figure.highlight = phrase?.dataset.tiles ?? figure.getAttribute('highlight');
      if (figure.getAttribute('mode') !== 'replay') continue;
      const step = Number(
        phrase?.dataset.step ?? shownSteps.get(figure) ?? figure.getAttribute('step'),
      );
      if (figure.step !== step) figure.step = step;
      article
        .querySelectorAll(`.notes[data-figure="${figure.id}"] > p`)
        .forEach((note, index) => note.classList.toggle('now', index === step));
    }
  }

  const showOnScreen = (): void => show([hovered ?? focused], steps);
  const showOnPaper = (): void =>
    show(
      phrases.filter(({ dataset }) => 'print' in dataset),
      new Map(),
    );

  function hover(phrase: HTMLElement | null): void {
    hovered = phrase;
    showOnScreen();
  }

  function focus(phrase: HTMLElement | null): void {
    focused = phrase;
    if (phrase?.dataset.step) steps.set(figureOf(phrase), Number(phrase.dataset.step));
    hover(null);
  }

  function bringIntoView(phrase: HTMLElement): void {
    phrase.closest('.scene')?.scrollIntoView({ block: 'nearest' });
    // In a window too short for the scene, the phrase comes first.
    phrase.scrollIntoView({ block: 'nearest' });
  }

  for (const phrase of phrases) {
    // Unlike pointerenter, this stays quiet when the page scrolls under a resting pointer.
    phrase.addEventListener('pointermove', () => hover(phrase));
    phrase.addEventListener('pointerleave', () => hover(null));
    phrase.addEventListener('blur', () => focus(null));
    phrase.addEventListener('focus', () => {
      focus(phrase);
      // A pointer waits for its click, which a scroll would take from under it.
      if (phrase.matches(':focus-visible')) bringIntoView(phrase);
    });
    phrase.addEventListener('click', () => {
      // Safari does not focus a button that is clicked or tapped.
      phrase.focus();
      bringIntoView(phrase);
    });
  }

  article.addEventListener('step', (event) => {
    steps.set(event.target as Element, (event as FloodItEventMap['step']).detail.step);
    hovered = focused = null;
    showOnScreen();
  });
  // A note that was live from the start would be read out as the page loads.
  article.addEventListener(
    'focusin',
    () => {
      for (const notes of article.querySelectorAll('.notes'))
        notes.setAttribute('aria-live', 'polite');
    },
    { once: true },
  );
  addEventListener('beforeprint', showOnPaper);
  addEventListener('afterprint', showOnScreen);
}
