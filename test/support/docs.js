import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Marked } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';

/** The code block that follows `<!-- run: name -->` in a page of the docs. */
export function docsSnippet(file, name) {
  const pattern = new RegExp(`<!-- run: ${name} -->\\s*\`{3}\\w*\\n(.*?)\`{3}`, 's');
  return pattern.exec(readFileSync(file, 'utf8'))[1];
}

function anchorsOf(file) {
  new Marked(gfmHeadingId()).parse(readFileSync(file, 'utf8'));
  return getHeadingList().map(({ id }) => id);
}

/** The links in the README, the changelog and the docs under `root` that lead to no file or no heading. */
export function brokenLinks(root) {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const files = ['README.md', 'CHANGELOG.md', ...pages.map((name) => `docs/${name}`)].map((path) =>
    join(root, path),
  );
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(file), path) : file;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${file}: ${link}`),
  );
}
