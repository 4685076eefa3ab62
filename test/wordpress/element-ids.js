// The names that the plugin gives its puzzles. Readers' runs and streaks are stored under them.

/** Each puzzle's value of one attribute, or null. */
export const valuesIn = (markup, name) =>
  markup
    .match(/<flood-it-5x5\s[^>]*>/g)
    .map((tag) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? null);

/** A PHP expression for any text. */
const phpText = (text) => `base64_decode('${Buffer.from(text).toString('base64')}')`;

/** Publishes `puzzles` as the post with this number, and reads it as a browser would. */
export async function markupOfPost(site, { number, puzzles }) {
  site.run(`wp_insert_post(wp_slash([
    'import_id' => ${number},
    'post_status' => 'publish',
    'post_content' => ${phpText(puzzles.join('\n\n'))},
  ]));`);
  return (await fetch(`${site.origin}/?p=${number}`)).text();
}

/** As in a sidebar or a footer. */
export function markupOutsidePosts(site, { puzzles }) {
  return site.run(`echo do_shortcode(do_blocks(${phpText(puzzles.join('\n\n'))}));`);
}
