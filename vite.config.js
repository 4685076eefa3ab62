import { readFile } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { bundledImports } from './scripts/bundle.js';

/** The pages link to these for download, so they come from the last build. */
function downloads(...names) {
  return {
    name: 'downloads',
    configureServer({ middlewares }) {
      for (const name of names) {
        middlewares.use(`/${name}`, async (_, response) =>
          response.end(await readFile(`dist/${name}`)),
        );
      }
    },
  };
}

// The dev server. scripts/bundle.js has the settings of the build.
export default defineConfig({
  root: 'src/pages',
  appType: 'mpa',
  plugins: [bundledImports(), downloads('flood-it-5x5.js')],
});
