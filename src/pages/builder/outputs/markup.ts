import { paletteOf } from '../../../engine/board.js';
import { gameIdOf } from '../../../engine/notation/game-id.js';
import { titleOf, type SolvedDesign } from '../design.js';
import { embedPage } from './bundled.js';

// All markup here is built as DOM and then serialized, so the author's text stays text.

/** The element's attributes. A game ID fixes the board and the limit, so readers wait for no search. */
export function attributesOf(solved: SolvedDesign): Record<string, string> {
  const { board, daily, colors, mode, slack, limit, persist } = solved;
  const isChallenge = mode === 'challenge';
  const puzzle: Record<string, string> = daily
    ? { seed: 'daily', size: `${board.width}x${board.height}`, colors: String(colors) }
    : { board: gameIdOf({ board, limit: isChallenge ? limit : null }) };
  if (daily && solved.difficulty) puzzle.difficulty = solved.difficulty;
  if (daily && isChallenge && slack) puzzle.slack = String(slack);
  return { ...puzzle, ...(!isChallenge && { mode }), ...(persist && { persist: '' }) };
}

export function scriptSnippet(solved: SolvedDesign): string {
  const { lang } = solved;
  const isEnglish = lang === 'en';
  return [
    tag('script', { src: 'flood-it-5x5.js', defer: '' }),
    ...(isEnglish ? [] : [tag('script', { src: `${lang}.js`, defer: '' })]),
    tag('flood-it-5x5', { ...attributesOf(solved), ...(!isEnglish && { lang }) }),
  ].join('\n');
}

export function iframeSnippet(solved: SolvedDesign, link: string): string {
  const hasTwoRowsOfColors = paletteOf(solved.board).length > 5;
  const height = hasTwoRowsOfColors ? '725' : '675';
  const size = { width: '420', height, style: 'border:0;max-width:100%' };
  return tag('iframe', { src: link, title: titleOf(solved), ...size });
}

/** The embed page with this puzzle written in, and perhaps one more script. */
export function puzzlePage(solved: SolvedDesign, extraScript?: string): string {
  const page = embedPage();
  page.title = page.querySelector('h1')!.textContent = titleOf(solved);
  page.documentElement.lang = solved.lang;
  page.documentElement.style.colorScheme = solved.theme;
  setAttributes(page.querySelector('flood-it-5x5')!, attributesOf(solved));
  if (extraScript) {
    page.documentElement.dataset.course = '';
    // As a module, it waits for the page's own script.
    const script = { type: 'module', textContent: extraScript };
    page.body.append(Object.assign(page.createElement('script'), script));
  }
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

function tag(name: string, attributes: Record<string, string>): string {
  // In a document with no window, an element is only markup.
  const element = document.implementation.createHTMLDocument().createElement(name);
  setAttributes(element, attributes);
  return element.outerHTML.replaceAll('=""', '');
}

function setAttributes(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}
