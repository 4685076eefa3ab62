/**
 * Runs in a story's page, and moves its widgets far down a scrolling pane, under a sticky header
 * that covers the window. They must add nothing to the page's size, and paint nothing over the header.
 */
function faultsInPane() {
  const games = [...document.querySelectorAll('flood-it-5x5')];
  const markers = games.map((game) => game.parentNode.insertBefore(new Comment(), game));
  const pane = document.createElement('div');
  pane.style.cssText = 'height: 100vh; overflow: auto';
  pane.innerHTML = `<header style="position: sticky; top: 0; z-index: 1; height: 100vh"></header>
    <div style="height: 3000px"></div>`;
  const heightOfPage = () => document.documentElement.scrollHeight;

  const faults = [];
  document.body.prepend(pane);
  for (const game of games) {
    game.remove();
    const height = heightOfPage();
    pane.append(game);
    pane.scrollTop = 0;
    if (heightOfPage() > height)
      faults.push(`the page grows from ${height} to ${heightOfPage()} px`);

    game.scrollIntoView();
    const isOverHeader = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === game;
    };
    const layers = [...game.shadowRoot.querySelectorAll(':not(.tile, .tile *)')].filter(
      isOverHeader,
    );
    if (layers.length) faults.push(`.${layers[0].classList} is painted over a sticky header`);
  }
  games.forEach((game, at) => markers[at].replaceWith(game));
  pane.remove();
  return faults;
}

export const boxFaults = (page) => page.evaluate(faultsInPane);
