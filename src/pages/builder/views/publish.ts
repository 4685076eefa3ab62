import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../../shared/icons.js';
import { DESTINATIONS, isOneColor, makingOf, type Design } from '../design.js';
import type { Editor } from '../editor.js';
import { actionButton, problem } from './fields.js';
import { longSearchNews } from './long-search-news.js';
import { classRoute } from './routes/class.js';
import { courseRoute } from './routes/course.js';
import { paperRoute } from './routes/paper.js';
import { siteRoute } from './routes/site.js';
import { wordpressRoute } from './routes/wordpress.js';
import { closePanelButton, showPanel } from './toolbar.js';

type Destination = Exclude<Design['destination'], ''>;

interface Route {
  readonly picture: IconName;
  readonly summary: string;
  readonly steps: (editor: Editor) => TemplateResult;
}

const ROUTES: Record<Destination, Route> = {
  class: { picture: 'link', summary: 'Google Classroom, Teams', steps: classRoute },
  course: { picture: 'cap', summary: 'SCORM, as for Moodle', steps: courseRoute },
  wordpress: { picture: 'post', summary: 'A plugin and shortcodes', steps: wordpressRoute },
  site: { picture: 'code', summary: 'Link, iframe, script or picture', steps: siteRoute },
  paper: { picture: 'printer', summary: 'A worksheet and its key', steps: paperRoute },
};

const FOR_FIGURES: readonly Destination[] = ['site', 'wordpress'];

export function publish(editor: Editor): TemplateResult {
  const destinations = editor.design.isFigure
    ? FOR_FIGURES
    : (Object.keys(ROUTES) as Destination[]);
  return html`
    <section class="publishing" aria-labelledby="publish-title">
      <div class="panel-title">
        <h2 id="publish-title" tabindex="-1">Where does the ${makingOf(editor.design)} go?</h2>
        ${actionButton('Settings', () => showPanel(editor, 'settings'), { icon: 'back', look: 'quiet' })}
        ${closePanelButton(editor)}
      </div>
      <div class="destinations">
        ${destinations.map((destination) => choice(editor, destination))}
      </div>
    </section>
  `;
}

function choice(editor: Editor, destination: Destination): TemplateResult {
  const { picture, summary } = ROUTES[destination];
  const isOpen = destination === editor.design.destination;
  return html`
    <button
      class="destination ${destination}"
      aria-expanded=${isOpen}
      @click=${() => editor.update({ destination: isOpen ? '' : destination })}
    >
      <i>${icon(picture)}</i> <b>${DESTINATIONS[destination]}</b>
      <span class="value">${summary}</span> ${icon('down')}
    </button>
    ${isOpen ? html`<div class="route">${longSearchNews(editor)} ${problem(editor, 'publish')} ${steps(editor, destination)}</div>` : nothing}
  `;
}

function steps(editor: Editor, destination: Destination): TemplateResult {
  const unfinished = editor.design.puzzles.findIndex(isOneColor) + 1;
  if (!unfinished) return ROUTES[destination].steps(editor);
  return html`<p>The steps appear once puzzle ${unfinished} has two colors or more.</p>`;
}
