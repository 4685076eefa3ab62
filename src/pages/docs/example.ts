// Runs in an example's frame, before the example.
import type { ExampleReport } from './frames.js';

const report = (message: ExampleReport): void => parent.postMessage(message, '*');

const page = document.documentElement;
new ResizeObserver(() => {
  report({ height: Math.ceil(page.getBoundingClientRect().height) });
}).observe(page);

const toText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined');

const log = console.log;
console.log = (...values: unknown[]): void => {
  log(...values);
  report({ logged: values.map(toText).join(' ') });
};

// An example's links and forms lead to pages of the reader's own site, which this one does not have.
const note = Object.assign(document.createElement('p'), { className: 'link-note' });
note.setAttribute('role', 'status');
addEventListener('DOMContentLoaded', () => document.body.append(note));
addEventListener('click', (event) => {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href || event.defaultPrevented) return;
  event.preventDefault();
  if (href.startsWith('#')) document.getElementById(href.slice(1))?.scrollIntoView();
  else note.textContent = `On your site, this link opens ${href}.`;
});
addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = [...new FormData(event.target as HTMLFormElement)];
  const sent = fields.map(([name, value]) => `${name}=${toText(value)}`).join(' ');
  note.textContent = `On your site, this form sends ${sent}`;
});
