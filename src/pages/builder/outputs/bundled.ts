// The builder carries the files that it gives out, so that it needs no server.
import assignmentHtml from '../../assignment/assignment.html?bundle';
import embedHtml from '../../embed/embed.html?bundle';
import resultsHtml from '../../results/results.html?bundle';

export { default as widgetScript } from '../../../script.ts?bundle';

const languageScripts = import.meta.glob<string>('../../../lang/*.ts', {
  query: '?bundle',
  import: 'default',
  eager: true,
});

export function languageScript(code: string): string {
  return languageScripts[`../../../lang/${code}.ts`];
}

const PAGES = { embed: embedHtml, assignment: assignmentHtml, results: resultsHtml };

/** A fresh copy of one of the pages. */
export function pageNamed(name: keyof typeof PAGES): Document {
  return new DOMParser().parseFromString(PAGES[name], 'text/html');
}
