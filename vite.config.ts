import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundledImports } from './scripts/bundle.js';
import { fillParts } from './scripts/page-parts.js';
import { withStills } from './src/pages/lesson/stills.js';

/** A browser refuses these unless they are served as what they are. */
const TYPES: Record<string, string | undefined> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The pages link to these, which only the build makes. */
function fromLastBuild(...paths: string[]): Plugin {
  return {
    name: 'from-last-build',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const { pathname } = new URL(request.url, 'http://localhost');
        if (!paths.some((path) => pathname.startsWith(path))) return next();
        readFile(`dist${pathname}`).then(
          (file) => {
            const type = TYPES[extname(pathname)];
            if (type) response.setHeader('content-type', type);
            response.end(file);
          },
          () => next(),
        );
      });
    },
  };
}

/** Each page has a folder of its own, and the build puts them side by side. */
function pagesSideBySide(sources: Record<string, string | undefined>): Plugin {
  return {
    name: 'pages-side-by-side',
    configureServer({ middlewares }) {
      middlewares.use((request, _, next) => {
        request.url = request.url.replace(/^[^?]*/, (path) => sources[path] ?? path);
        next();
      });
    },
  };
}

// The dev server. scripts/bundle.js has the settings of the build.
export default defineConfig({
  root: 'src/pages',
  appType: 'mpa',
  plugins: [
    bundledImports(),
    pagesSideBySide({
      '/': '/home/index.html',
      '/index.html': '/home/index.html',
      '/builder.html': '/builder/builder.html',
      '/class.html': '/assignment/assignment.html',
      '/results.html': '/results/results.html',
      '/embed.html': '/embed/embed.html',
      '/lesson.html': '/lesson/lesson.html',
    }),
    fromLastBuild('/flood-it-5x5', '/lang/', '/docs/'),
    { name: 'page-parts', transformIndexHtml: fillParts },
    {
      name: 'lesson-stills',
      transformIndexHtml: (page, { path }) =>
        path.startsWith('/lesson') ? withStills(page) : page,
    },
  ],
});
