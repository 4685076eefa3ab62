// The ids that the plugin gives its puzzles. Readers' runs and streaks are stored under them.

const idsIn = (markup) =>
  [...markup.matchAll(/<flood-it-5x5\s(?:[^>]*\s)?id="([^"]*)"/g)].map(([, id]) => id);

/** A PHP expression for any text. */
const phpText = (text) => `base64_decode('${Buffer.from(text).toString('base64')}')`;

/** Publishes `puzzles` as the post with this number, and reads it as a browser would. */
export async function idsInPost(site, { number, puzzles }) {
  site.run(`wp_insert_post(wp_slash([
    'import_id' => ${number},
    'post_status' => 'publish',
    'post_content' => ${phpText(puzzles.join('\n\n'))},
  ]));`);
  return idsIn(await (await fetch(`${site.origin}/?p=${number}`)).text());
}

/** As in a sidebar or a footer. */
export function idsOutsidePosts(site, { puzzles }) {
  return idsIn(site.run(`echo do_shortcode(do_blocks(${phpText(puzzles.join('\n\n'))}));`));
}
