import { readFileSync } from 'node:fs';

/** The code block that follows `<!-- run: name -->` in a page of the docs. */
export function docsSnippet(file, name) {
  const pattern = new RegExp(`<!-- run: ${name} -->\\s*\`{3}\\w*\\n(.*?)\`{3}`, 's');
  return pattern.exec(readFileSync(file, 'utf8'))[1];
}
