// Fills the placeholders in the pages of src/pages with what only the site or the build knows.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { homeLink, siteHeader } from './site-header.js';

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

const PARTS = {
  'site header': () => styled(siteHeader('')),
  'home link': () => styled(homeLink('')),
  'builder help': () => '<a class="help-link" href="docs/builder.html">Help</a>',
  'lesson header': lessonHeader,
  'lesson download': lessonDownload,
  'script size': scriptSize,
};

/** Replaces each `<!-- part: name -->`. It reads dist/flood-it-5x5.js, which must be built. */
export const fillParts = (page) =>
  page.replace(/<!-- part: ([a-z ]+) -->/g, (_, name) => PARTS[name]());
