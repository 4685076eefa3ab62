/** What the reader must be told: the text is on the clipboard, or they must copy it by hand. */
type Outcome = 'copied' | 'copy';

/** The parameters that say which page this is. Any other might say who is reading it. */
const PAGE_PARAMETER = /^(p|page_id|id|page|title)=/;

/**
 * The author's address, or else the page's canonical one, or else its own with nothing about the
 * reader. Empty if that is no web address, as for a page on the reader's own disk.
 */
export function addressToShare(shareUrl: string | null): string {
  const page = pageAround(document);
  const canonical = page.querySelector('link[rel~=canonical i][href]')?.getAttribute('href');
  const chosen = shareUrl ?? canonical ?? '';
  // A sandbox hides the parent's page, but its frame still has the parent's address for a base.
  const base = chosen || page.URL.startsWith('about:') ? page.baseURI : page.URL;
  try {
    // An address such as "#daily" would keep its base's parameters.
    const { href } = new URL(chosen, withoutReader(base));
    return /^https?:/.test(href) ? href : '';
  } catch {
    return '';
  }
}

/** A `srcdoc` frame has no address, and is a part of its parent's page. */
function pageAround(page: Document): Document {
  const parent = page.URL.startsWith('about:') && page.defaultView?.frameElement?.ownerDocument;
  return parent ? pageAround(parent) : page;
}

function withoutReader(address: string): URL {
  const url = new URL(address);
  // URLSearchParams would respell the parameters that stay.
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => PAGE_PARAMETER.test(parameter)).join('&');
  url.hash = url.username = url.password = '';
  return url;
}

/** By the system's share sheet, or else as `copy` does. Null if there is nothing to tell. */
export async function share(text: string): Promise<Outcome | null> {
  try {
    // The link is in the text alone. Given a `url` too, one sheet sends it twice and another drops the text.
    await navigator.share({ text });
    return null;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? null : copy(text);
  }
}

export async function copy(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copy';
  }
}
