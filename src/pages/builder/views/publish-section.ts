import { html, nothing, type TemplateResult } from 'lit';
import { DESTINATIONS, isOneColor, type Design } from '../design.js';
import type { Editor } from '../editor.js';
import { problem } from './fields.js';
import { longSearchNews } from './long-search-news.js';
import { courseRoute } from './routes/course.js';
import { paperRoute } from './routes/paper.js';
import { siteRoute } from './routes/site.js';
import { wordpressRoute } from './routes/wordpress.js';

type Destination = Exclude<Design['destination'], ''>;

interface Route {
  readonly summary: string;
  readonly steps: (editor: Editor) => TemplateResult;
}

const ROUTES: Record<Destination, Route> = {
  course: { summary: 'Graded in Moodle, Canvas and others', steps: courseRoute },
  wordpress: { summary: 'A plugin, and a shortcode to paste', steps: wordpressRoute },
  site: { summary: 'A link, an iframe, a script or a picture', steps: siteRoute },
  paper: { summary: 'A worksheet, with its answer key', steps: paperRoute },
};

export function publishSection(editor: Editor): TemplateResult {
  return html`
    <section class="publishing">
      <h2 id="publish" tabindex="-1">3. Publish</h2>
      <fieldset class="destinations">
        <legend>Where does the puzzle go?</legend>
        ${(Object.keys(ROUTES) as Destination[]).map((destination) => choice(editor, destination))}
      </fieldset>
      ${longSearchNews(editor)} ${problem(editor, 'publish')} ${steps(editor)}
    </section>
  `;
}

function choice(editor: Editor, destination: Destination): TemplateResult {
  return html`
    <label class=${destination}>
      <input
        type="radio"
        name="destination"
        .checked=${destination === editor.design.destination}
        @change=${() => editor.update({ destination })}
      />
      <b>${DESTINATIONS[destination]}</b>
      <span>${ROUTES[destination].summary}</span>
    </label>
  `;
}

function steps(editor: Editor): TemplateResult | typeof nothing {
  const { destination, puzzles } = editor.design;
  if (!destination) return nothing;
  const unfinished = puzzles.findIndex(isOneColor) + 1;
  if (!unfinished) return ROUTES[destination].steps(editor);
  return html`<p>The steps appear once puzzle ${unfinished} has two colors or more.</p>`;
}
