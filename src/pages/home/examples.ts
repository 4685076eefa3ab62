import '../shared/languages.js';
import { byId } from './dom.js';

const afterNextPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The examples wait in templates, where they search for nothing. This starts one in each frame. */
export async function startExamples(): Promise<void> {
  for (const template of document.querySelectorAll<HTMLTemplateElement>('.example template')) {
    await afterNextPaint();
    template.replaceWith(template.content);
  }
}

export function offerLanguages(): void {
  byId('languages').addEventListener('change', ({ target }) => {
    const { value } = target as HTMLInputElement;
    byId('themed').lang = value;
    byId('language-code').textContent = value;
  });
}
