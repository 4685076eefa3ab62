// Fills the placeholders in the pages of src/pages with what only the site or the build knows.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { homeLink, ICON, siteHeader } from './site-header.js';

/** Away from the site, a page asks for no icon. */
const NO_ICON = '<link rel="icon" href="data:," />';

const styled = (markup) =>
  `<style>${readFileSync('src/pages/shared/site-header.css', 'utf8')}</style>${markup}`;

/** A lesson that the browser has saved to disk has no site around it to link to. */
const lessonHeader = () => `<div id="site-parts">${styled(siteHeader(''))}</div><script>
  if (location.protocol === 'file:') document.getElementById('site-parts').remove();
</script>`;

const lessonDownload =
  () => `<!-- site only: <p class="on-screen">To make this lesson your own, download
  <a download="lesson.html" href="lesson-to-edit.html">the page</a>
  and <a download href="flood-it-5x5.js">the script</a> into one folder, and edit the page.
  Teachers can find the answers in <a href="docs/teachers.html#a-ready-lesson">their guide</a>.</p> -->`;

const scriptSize = () =>
  `${Math.ceil(gzipSync(readFileSync('dist/flood-it-5x5.js')).length / 1000)} kB`;

/** Most services need the picture's whole address, which only whoever publishes the site knows. */
const sharedLink = (site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '') => `
  <meta property="og:title" content="Flood-It: can you flood the board in eight moves?">
  <meta property="og:description" content="A color puzzle with a proven minimum, to play here or put in your own page.">
  <meta property="og:image" content="${site}docs/pictures/share.png">
  <meta property="og:image:alt" content="A five by five board of blue, coral, gold and teal tiles, partly flooded">
  <meta name="twitter:card" content="summary_large_image">`;

const PARTS = {
  'shared link': sharedLink,
  'site header': () => styled(siteHeader('')),
  'home link': () => styled(homeLink('')),
  'builder help': () => '<a class="help-link" href="docs/builder.html">Help</a>',
  'lesson header': lessonHeader,
  'lesson download': lessonDownload,
  'script size': scriptSize,
};

/** Replaces each `<!-- part: name -->`, and adds the site's icon. It reads dist/flood-it-5x5.js, which must be built. */
export const fillParts = (page) =>
  page
    .replace(/<!-- part: ([a-z ]+) -->/g, (_, name) => PARTS[name]())
    .replace(NO_ICON, () => ICON);
