/** What the reader must be told: the text is on the clipboard, or they must copy it by hand. */
type Outcome = 'copied' | 'copy';

/** What newsletters and social sites add to a link. Some of these identify the reader. */
const TRACKING =
  /^(utm_\w*|mc_[ce]id|(fb|g|d|ms|tw|tt|y)cli?d|msclkid|[gw]braid|igshid|_hsenc|_hsmi|mkt_tok|ck_subscriber_id)(=|$)/i;

/** The author's address, or else the page's canonical one, or else its own with no trackers. */
export function addressToShare(shareUrl: string | null): string {
  if (shareUrl) return new URL(shareUrl, document.baseURI).href;
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  if (canonical) return canonical.href;

  const url = new URL(location.href);
  // URLSearchParams would respell the parameters that stay.
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => !TRACKING.test(parameter)).join('&');
  url.hash = '';
  return url.href;
}

/** By the system's share sheet, or else as `copy` does. Null if there is nothing to tell. */
export async function share(text: string, url: string): Promise<Outcome | null> {
  try {
    // Some share sheets pass on only one of the two, so the text has the address as well.
    await navigator.share({ text, url });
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
