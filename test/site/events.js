// Every widget of a story must send its events to the Actions panel.

/** Runs in the page. Makes each game or replay fire one event, and returns its row's name and first field. */
function provoke(games) {
  return games.flatMap((game) => {
    const isReplay = game.mode === 'replay' && game.step !== null;
    if (!isReplay && !game.state) return [];
    window.loggedActions.length = 0;
    if (isReplay)
      game.shadowRoot
        .querySelector('.replay')
        .dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
    else game.restart();
    const fired = isReplay ? 'step: step' : 'restart: status';
    return { fired, logged: `${window.loggedActions}: ${window.firstField}` };
  });
}

export async function eventFaults(page) {
  const outcomes = await page.$$eval('#storybook-root flood-it-5x5', provoke);
  return outcomes
    .filter(({ fired, logged }) => logged !== fired)
    .map(({ fired, logged }) => `a ${fired} event was logged as "${logged}"`);
}
