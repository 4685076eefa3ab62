// The header that the site's pages share. Its style is src/pages/shared/site-header.css.

const LOGO = `<svg class="site-logo" viewBox="0 0 30 30" aria-hidden="true">
  <path fill="#00847b" d="M0 0h30v30H0z"/><circle fill="#ffd84d" r="30"/>
  <circle fill="#ff8a70" r="21"/><circle fill="#fff" r="12"/></svg>`;

export const ICON = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(
  LOGO.replace(
    'class="site-logo"',
    'xmlns="http://www.w3.org/2000/svg" style="clip-path:inset(0 round 30%)"',
  ),
)}">`;

/** Storybook and the npm package are built for site/ alone, so elsewhere their links stay comments. */
const SITE_ONLY = /<!-- site only:(.*?)-->/gs;

/** Turns each `<!-- site only: … -->` into the markup that it holds. */
export const revealSiteOnly = (page) => page.replace(SITE_ONLY, '$1');

/** `root` is the way from the page to the top of the site: '' or '../'. */
export const homeLink = (root) =>
  `<a class="site-home" href="${root}index.html">${LOGO}<span>flood-it-5x5</span></a>`;

export const siteHeader = (root) => `<header class="site-header">
  ${homeLink(root)}
  <nav aria-label="Site">
    <a href="${root}docs/index.html">Docs</a>
    <a href="${root}builder.html">Builder</a>
    <a href="${root}lesson.html">Lesson</a>
    <!-- site only: <a href="${root}storybook/">Storybook</a> -->
  </nav>
</header>`;
