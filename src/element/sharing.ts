/** What the reader must be told: the text is on the clipboard, or they must copy it by hand. */
type Outcome = 'copied' | 'copy';

/** The parameters that say which page this is. Any other might say who is reading it. */
const PAGE_PARAMETER = /^(p|page_id|id|page|title)=/;

/**
 * The author's address, or else the page's canonical one, or else its own with nothing about the
 * reader. Empty for a page on the reader's own disk.
 */
export function addressToShare(shareUrl: string | null): string {
  const page = pageAround(document);
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const chosen = shareUrl ?? canonical?.href;
  const url = chosen ? new URL(chosen, page.baseURI) : ownAddressOf(page);
  url.username = url.password = '';
  return /^https?:$/.test(url.protocol) ? url.href : '';
}

/** A `srcdoc` frame has no address, and is a part of its parent's page. */
function pageAround(page: Document): Document {
  const parent = page.URL.startsWith('about:') && page.defaultView?.frameElement?.ownerDocument;
  return parent ? pageAround(parent) : page;
}

function ownAddressOf(page: Document): URL {
  // A sandbox hides the parent's page, but its frame still has the parent's address for a base.
  const url = new URL(page.URL.startsWith('about:') ? page.baseURI : page.URL);
  // URLSearchParams would respell the parameters that stay.
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => PAGE_PARAMETER.test(parameter)).join('&');
  url.hash = '';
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
