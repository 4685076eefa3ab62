import type { DocsContextProps } from '@storybook/addon-docs/blocks';
import { html, render, type TemplateResult } from 'lit';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import type { PreparedStory, StoryIndex } from 'storybook/internal/types';
import './catalog.css';
import { showThumbnail } from './thumbnail.js';

const HEADER = html`
  <header>
    <h1>Every state of <span>flood-it-5x5</span></h1>
    <p>
      A Flood-It puzzle as one HTML tag. Pick a card to play it, change it and copy its code. The
      toolbar switches light and dark, the language, and letters or shapes.
    </p>
  </header>
`;

/** Storybook's own index, so that no story can be left out. It is in the sidebar's order. */
async function loadStories(context: DocsContextProps): Promise<PreparedStory[]> {
  const { entries } = (await (await fetch('index.json')).json()) as StoryIndex;
  const stories = Object.values(entries).filter(({ type }) => type === 'story');
  return Promise.all(stories.map(({ id }) => context.loadStory(id)));
}

const withCode = (markdown = ''): unknown[] =>
  markdown.split('`').map((text, index) => (index % 2 ? html`<code>${text}</code>` : text));

const link = ({ id, name }: PreparedStory): TemplateResult =>
  html`<a href="./?path=/story/${id}" target="_top">${name}</a>`;

function card(story: PreparedStory): TemplateResult {
  // Only its play function brings a test to its state, and that would take the page's focus.
  if (story.playFunction) return html`<li>${link(story)}</li>`;
  return html`
    <li class=${story.parameters.shows?.isLessonOpen ? 'tall' : ''}>
      <div class="thumbnail" inert><div data-story=${story.id}></div></div>
      ${link(story)}
    </li>
  `;
}

function group(stories: PreparedStory[]): TemplateResult {
  const [{ title, parameters }] = stories;
  return html`
    <section>
      <h2>${title}</h2>
      <p>${withCode(parameters.docs?.description?.component)}</p>
      <ul>
        ${stories.map(card)}
      </ul>
    </section>
  `;
}

/** How far down the reader last was. It outlasts a visit to a story, and a change in the toolbar. */
let place = 0;

/** A plain click opens the story without loading Storybook again, so the toolbar keeps its settings. */
function follow(event: MouseEvent, { channel }: DocsContextProps): void {
  const anchor = (event.target as Element).closest('a');
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || window === top) return;
  event.preventDefault();
  channel.emit(NAVIGATE_URL, anchor.search);
}

/** Draws every story into the holder. Returns the function that takes them down. */
export function showCatalog(holder: HTMLElement, context: DocsContextProps): () => void {
  const closing = new AbortController();
  void loadStories(context).then((stories) => {
    if (closing.signal.aborted) return;
    const titles = new Set(stories.map(({ title }) => title));
    const groups = [...titles].map((title) => stories.filter((story) => story.title === title));
    render([HEADER, groups.map(group)], holder);
    scrollTo(0, place);
    // Leaving the page empties it, which scrolls too.
    const notePlace = (): unknown => holder.offsetHeight > 0 && (place = scrollY);
    addEventListener('scroll', notePlace, { signal: closing.signal });
    holder.addEventListener('click', (event) => follow(event, context));
    for (const story of stories) {
      const stage = holder.querySelector<HTMLElement>(`[data-story="${story.id}"]`);
      if (stage) showThumbnail(story, stage, context, closing.signal);
    }
  });
  return () => closing.abort();
}
