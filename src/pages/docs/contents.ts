/** A section is being read once its heading is this near the top of the window, in pixels. */
const READING_LINE = 120;

/** Marks the section being read in the contents list. */
export function followReading(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('#docs-contents a')];
  const topOf = ({ hash }: HTMLAnchorElement): number =>
    document.getElementById(decodeURIComponent(hash.slice(1)))!.getBoundingClientRect().top;

  function mark(): void {
    // The last headings of a page may never reach the line.
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const chosen = links.find((link) => link.hash === location.hash && topOf(link) > 0);
    const passed = links.filter((link) => topOf(link) < READING_LINE);
    const current = isAtEnd ? (chosen ?? links.at(-1)) : passed.at(-1);
    for (const link of links) link.setAttribute('aria-current', String(link === current));
  }

  addEventListener('scroll', mark);
  addEventListener('hashchange', mark);
  mark();
}
