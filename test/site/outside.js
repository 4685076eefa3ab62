/** Lists the page's requests that leave the site. Returns the function that stops, and gives them as faults. */
export function watchOutsideRequests(page, site) {
  const outside = new Set();
  function note(request) {
    const url = request.url();
    const isIcon = url === new URL('/favicon.ico', site).href;
    if (/^(http|ws)/.test(url) && !url.startsWith(site) && !isIcon) outside.add(url);
  }
  page.on('request', note);
  return () => {
    page.off('request', note);
    return [...outside].map((url) => `outside request: ${url}`);
  };
}
