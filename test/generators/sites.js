// For each site generator, the smallest site that follows its recipe in the docs.
import { readFileSync } from 'node:fs';
import { pictureOf } from 'flood-it-5x5/picture';
import { docsSnippet } from '../support/docs.js';

export const FIGURE = { mode: 'diagram', moves: 'C B G', highlight: '7 12' };

const recipe = (name) => docsSnippet('docs/site-generators.md', name);
const bothFilesIn = (folder) =>
  Object.fromEntries(
    ['js', 'css'].map((type) => [
      `${folder}/flood-it-5x5.${type}`,
      readFileSync(`dist/flood-it-5x5.${type}`),
    ]),
  );

/**
 * Each has its `files`, the npm `packages` to install, the `command` that builds it into `out`, and
 * the path of the post there. A program that npm does not give must be on the path.
 * @param snippet A figure from the builder, with no script line.
 * @param origin Where the site will be served.
 */
export function sitesWith(snippet, origin) {
  const post = `# A post\n\n${recipe('post')}\n${snippet}\n\nThe end.\n`;
  return {
    hugo: {
      files: {
        ...bothFilesIn('static'),
        'static/opening.svg': pictureOf(FIGURE).svg,
        'config.toml': `baseURL = '${origin}/'`,
        'layouts/_default/single.html': '<!doctype html>{{ .Content }}',
        'layouts/shortcodes/flood-it.html': recipe('hugo'),
        'content/post.md': `---\ntitle: A post\n---\n${recipe('hugo-post')}\nThe end.`,
      },
      command: 'hugo --destination out',
      path: 'post/',
    },
    jekyll: {
      files: {
        ...bothFilesIn('assets'),
        '_layouts/post.html': `<!doctype html><head>${recipe('jekyll')}</head>{{ content }}`,
        'post.md': `---\nlayout: post\n---\n${post}`,
      },
      command: 'jekyll build --destination out',
      path: 'post.html',
    },
    eleventy: {
      packages: ['@11ty/eleventy@3.1.8'],
      files: {
        'eleventy.config.mjs': recipe('eleventy'),
        'post.md': `${recipe('eleventy-post')}\nThe end.`,
      },
      command: 'npx eleventy --output out',
      path: 'post/',
    },
    mkdocs: {
      files: {
        ...bothFilesIn('docs'),
        'mkdocs.yml': `site_name: Site\nsite_url: ${origin}/\n${recipe('mkdocs')}
theme: { name: material, font: false, features: [navigation.instant] }`,
        'docs/puzzles.js': recipe('mkdocs-script'),
        'docs/index.md': '[Read it](post.md)',
        'docs/post.md': post,
      },
      command: 'mkdocs build --site-dir out',
      path: 'post/',
    },
    vitepress: {
      packages: ['vitepress@1.6.4'],
      files: {
        ...bothFilesIn('public'),
        '.vitepress/config.mjs': recipe('vitepress'),
        'post.md': post,
      },
      command: 'npx vitepress build --outDir out',
      path: 'post.html',
    },
    astro: {
      packages: ['astro@5.18.2'],
      files: {
        'src/layouts/Post.astro': recipe('astro'),
        'src/pages/post.md': `---\nlayout: ../layouts/Post.astro\n---\n${post}`,
      },
      command: 'npx astro build --outDir out',
      path: 'post/',
    },
    docusaurus: {
      packages: [
        '@docusaurus/core@3.10.2',
        '@docusaurus/preset-classic@3.10.2',
        'react@19',
        'react-dom@19',
      ],
      files: {
        ...bothFilesIn('static'),
        'docusaurus.config.js': `export default {
          title: 'Site', url: '${origin}', baseUrl: '/', presets: [['classic', { docs: false, blog: false }]],
          ${recipe('docusaurus')}
        };`,
        'src/pages/index.md': post,
      },
      command: 'npx docusaurus build --out-dir out',
      path: '',
    },
  };
}
