import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const QUERY = '?bundle';

/** Each of Lit's files repeats its notice, and one copy serves for all. */
const noticeFor = ({ moduleIds }) =>
  moduleIds.some((id) => id.includes('/lit-html/'))
    ? '/*! Lit: Copyright 2017 Google LLC, BSD-3-Clause */'
    : '';

/**
 * Builds one entry into one self-contained text: a page with all its scripts and styles inside, or
 * a classic script.
 */
export async function bundle(entry, plugins = []) {
  const isPage = entry.endsWith('.html');
  const input = resolve(entry);
  const result = await build({
    configFile: false,
    root: 'src/pages',
    logLevel: 'warn',
    // The dev server calls this too, and what it offers for download must be the real thing.
    resolve: { conditions: ['browser', 'production'] },
    plugins: [
      ...plugins,
      minifyTemplates({
        include: '**/src/view/**',
        // The plugin takes an svg template for HTML, where a closing slash means nothing.
        options: { minifyOptions: { removeAttributeQuotes: true, keepClosingSlash: true } },
      }),
      bundledImports(),
      isPage ? viteSingleFile() : asciiOnly(),
    ],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      lib: !isPage && { entry: input, formats: ['iife'], name: 'unused' },
      rolldownOptions: {
        input,
        checks: { bundlerTimings: false },
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        output: { topLevelVar: false, comments: { legal: false }, postBanner: noticeFor },
      },
    },
  });
  const [file] = [result].flat()[0].output;
  return file.code ?? file.source;
}

/** Builds one entry into one ES module that imports nothing. Not minified: students read it. */
export async function bundleModule(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, target: 'es2022', minify: false, lib: { entry, formats: ['es'] } },
  });
  return output[0].code;
}

/** `import text from './entry?bundle'` gives that entry's build, for the builder to hand out. */
export function bundledImports() {
  const PREFIX = '\0bundle:';
  // The suffix keeps Vite from taking the module for a page.
  const SUFFIX = '.js';
  return {
    name: 'bundled-imports',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return null;
      const { id } = await this.resolve(source.slice(0, -QUERY.length), importer);
      return PREFIX + id + SUFFIX;
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const watch = {
        name: 'watch',
        transform: (_, file) => void (existsSync(file) && this.addWatchFile(file)),
      };
      const text = await bundle(id.slice(PREFIX.length, -SUFFIX.length), [watch]);
      return `export default ${JSON.stringify(text)}`;
    },
  };
}

/** A script is read in its page's encoding. The minifier's own option skips tagged templates. */
function asciiOnly() {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    generateBundle(_, files) {
      for (const file of Object.values(files))
        file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
    },
  };
}
