import { ATTRIBUTES, type Args } from './args.js';
import { parseSteps } from './steps.js';
import { withToolbar, type Toolbar } from './toolbar.js';

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const scriptTag = (file: string): string => `<script src="${file}"></script>`;

function attribute(name: string, value: unknown): string {
  if (value === true) return ` ${name}`;
  if (value == null || value === false || value === '') return '';
  return ` ${name}="${String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

/** The HTML that a story both renders and shows as its code. */
export function markup(args: Args): string {
  const theme = Object.entries(args)
    .filter(([name, value]) => name.startsWith('--') && value)
    .map(([name, value]) => `${name}: ${String(value)}`);
  const attributes = [
    // A run is saved by id. Other steps are another run, or their control would do nothing.
    attribute('id', args.persist && `run-${args.steps ?? ''}`.replace(/\W+/g, '-')),
    ...ATTRIBUTES.map((name) => attribute(name, args[name as keyof Args])),
    attribute('style', theme.join('; ')),
  ];
  const tag = `<flood-it-5x5${attributes.join('')}>${args.children ?? ''}</flood-it-5x5>`;
  return args.pageStyle ? `<div${attribute('style', args.pageStyle)}>\n  ${tag}\n</div>` : tag;
}

/** What `stage` does, as a script. */
function script({ messages, persist, steps }: Args): string[] {
  const codes = parseSteps(steps).map(({ code }) => code);
  const unlessResumed = ['if (!game.state?.history.length) {', ...indent(codes), '}'];
  const lines = [
    ...(messages ? [`game.messages = ${JSON.stringify(messages).replaceAll('</', '<\\/')};`] : []),
    ...(codes.length ? ['await game.ready;', ...(persist ? unlessResumed : codes)] : []),
  ];
  if (!lines.length) return [];
  const body = ["const game = document.querySelector('flood-it-5x5');", ...lines];
  return ['<script type="module">', ...indent(body), '</script>'];
}

/** The HTML as the toolbar has it, after the scripts that it needs. */
export function pageWith(html: string, toolbar: Toolbar): string {
  const language = toolbar.lang === 'en' ? [] : [`lang/${toolbar.lang}.js`];
  const files = ['flood-it-5x5.js', ...language].map(scriptTag);
  return [...files, withToolbar(html, toolbar)].join('\n');
}

/** All that a page needs to show the story. */
export function source(args: Args, toolbar: Toolbar): string {
  return [pageWith(markup(args), toolbar), ...script(args)].join('\n');
}
