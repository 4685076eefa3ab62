// What surrounds a page's text: the header, the downloads, the sidebar and the contents list.
import { ICON, siteHeader } from '../site-header.js';

/** The sidebar, by file name. A page that is not named here goes under "More". */
const GROUPS = {
  'Start here': ['index', 'blogs', 'teachers', 'developers'],
  'With no code': ['builder', 'figures', 'class-link', 'course-systems', 'wordpress'],
  'The puzzle': ['rules', 'boards', 'theming', 'accessibility'],
  'With code': ['api', 'forms', 'site-generators', 'frameworks', 'programming', 'saved-runs'],
  'The project': ['changelog', 'upgrading', 'performance'],
  'For contributors': ['architecture', 'solver', 'formats'],
};

const DOWNLOADS = `<nav class="downloads" aria-label="Downloads"><span>Download</span>
  <a href="../flood-it-5x5.js" download>Script</a>
  <a href="../flood-it-5x5.css" download>Style sheet</a>
  <a href="../flood-it-5x5-engine.js" download>Engine</a>
  <a href="../flood-it-5x5-wordpress.zip" download>WordPress plugin</a>
  <!-- site only: <a href="../flood-it-5x5.tgz" download>npm package</a> -->
</nav>`;

const labelOf = ({ name, title }) => (name === 'index' ? 'Overview' : title.text);

function inGroups(pages) {
  const named = Object.values(GROUPS).flat();
  const others = pages.map(({ name }) => name).filter((name) => !named.includes(name));
  return Object.entries({ ...GROUPS, More: others })
    .map(([label, names]) => ({
      label,
      members: names.flatMap((name) => pages.filter((page) => page.name === name)),
    }))
    .filter(({ members }) => members.length > 0);
}

/** A list beside the text. In a narrow window its button opens it. */
const menu = (id, label, content) => `<nav class="menu" id="${id}" aria-label="${label}">
  <button aria-expanded="false">${label}</button><div>${content}</div></nav>`;

function sidebar(current, groups) {
  const link = (page) => `<li><a href="${page.name}.html"
    ${page === current ? 'aria-current="page"' : ''}>${labelOf(page)}</a></li>`;
  const group = ({ label, members }) =>
    `<p>${label}</p><ul aria-label="${label}">${members.map(link).join('')}</ul>`;
  return menu('docs-sidebar', 'All docs', groups.map(group).join(''));
}

function contents({ headings }) {
  if (headings.length === 0) return '';
  const links = headings.map(
    ({ id, level, text }) => `<li class="level-${level}"><a href="#${id}">${text}</a></li>`,
  );
  return menu('docs-contents', 'On this page', `<p>On this page</p><ul>${links.join('')}</ul>`);
}

function neighbors(current, groups) {
  const order = groups.flatMap(({ members }) => members);
  const link = (rel, label, step) => {
    const page = order[order.indexOf(current) + step];
    if (!page) return '';
    return `<a rel="${rel}" href="${page.name}.html"><small>${label}</small> ${labelOf(page)}</a>`;
  };
  return `<nav class="neighbors" aria-label="Previous and next pages">
    ${link('prev', 'Previous', -1)}${link('next', 'Next', 1)}</nav>`;
}

export function layOut(page, pages) {
  const groups = inGroups(pages);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${labelOf(page)} · flood-it-5x5</title>
${ICON}
<link rel="stylesheet" href="docs.css">
<!-- Not deferred: it must be listening before any example reports its height. -->
<script src="docs.js"></script>
<body class="docs">
<a class="skip" href="#docs-text">Skip to the text</a>
${siteHeader('../')}
<main>
  <div class="banner"><h1 id="${page.title.id}">${labelOf(page)}</h1>${DOWNLOADS}</div>
  <div class="columns">
    <div class="menus">${sidebar(page, groups)}${contents(page)}</div>
    <article id="docs-text">${page.body}${neighbors(page, groups)}</article>
  </div>
</main>
`;
}
