// The builder carries the files that it gives out, so that it needs no server.
import embedHtml from '../../embed.html?bundle';

export { default as widgetScript } from '../../../script.ts?bundle';
export { default as scormScript } from '../../scorm/main.ts?bundle';

const languageScripts = import.meta.glob<string>('../../../lang/*.ts', {
  query: '?bundle',
  import: 'default',
  eager: true,
});

export function languageScript(code: string): string {
  return languageScripts[`../../../lang/${code}.ts`];
}

/** A fresh copy of dist/embed.html. */
export function embedPage(): Document {
  return new DOMParser().parseFromString(embedHtml, 'text/html');
}
