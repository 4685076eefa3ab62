// The plugin as WordPress takes it. The build and the builder both make it here.
import { strToU8, zipSync } from 'fflate';
import license from '../../LICENSE?raw';
import packageText from '../../package.json?raw';
import widget from '../script.ts?bundle';
import editor from './editor/main.ts?bundle';

export const PLUGIN_ZIP_NAME = 'flood-it-5x5-wordpress.zip';

const { version } = JSON.parse(packageText) as { version: string };

const sources = import.meta.glob<string>('./plugin/**/*.{php,json,css,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const languages = import.meta.glob<string>('../lang/*.ts', {
  query: '?bundle',
  import: 'default',
  eager: true,
});

export function pluginZip(): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  const add = (path: string, text: string): void => {
    files[`flood-it-5x5/${path}`] = strToU8(text);
  };
  add('LICENSE', license);
  add('flood-it-5x5.min.js', widget);
  add('editor.min.js', editor);
  for (const [path, text] of Object.entries(sources)) {
    add(path.replace('./plugin/', ''), text.replace('{version}', version));
  }
  for (const [path, text] of Object.entries(languages)) {
    add(path.replace('../', '').replace(/\.ts$/, '.min.js'), text);
  }
  // With a fixed date, the same files make the same zip.
  return new Uint8Array(zipSync(files, { mtime: new Date(2000, 0, 1) }));
}
