// The measurements that run in the browser.

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const add = (properties) =>
  document.body.appendChild(Object.assign(document.createElement('flood-it-5x5'), properties));

/** `change` returns the widgets that it has changed. */
async function timeWithLayout(change) {
  await frame();
  const start = performance.now();
  await Promise.all(change().map(({ ready }) => ready));
  void document.body.offsetHeight;
  return performance.now() - start;
}

/** The mean time of a move along a route. */
export async function timeMove(board, route) {
  const game = add({ board, limit: route.length });
  let total = 0;
  for (const color of route) {
    total += await timeWithLayout(() => {
      game.play(color);
      return [game];
    });
  }
  game.remove();
  return total / route.length;
}

/** Runs a widget's searches to their end. Returns the durations of its tasks over 50 ms. */
export async function longTasks(properties, buttons) {
  const game = add({ ...properties, mode: 'practice' });
  await frame();
  const durations = [];
  const observer = new PerformanceObserver((list) =>
    durations.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: 'longtask' });
  if (buttons.length === 0) game.mode = 'challenge';
  for (const name of buttons) game.shadowRoot.querySelector(`[part~=${name}]`).click();
  do await frame();
  while (game.shadowRoot.querySelector('progress'));
  await frame();
  observer.disconnect();
  game.remove();
  return durations;
}

/** The longest task while a saved daily opens, by the gaps between messages that the page sends itself. */
export async function longestTaskOfDaily() {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port2.postMessage(null);
  const game = add({ seed: 'daily', difficulty: 'medium', persist: true });
  await game.ready;
  await frame();
  port1.close();
  return { longest, won: game.daily.won };
}

/** The mean time to put a widget in an empty page. */
export async function timeMount(count) {
  document.body.replaceChildren();
  return (await timeWithLayout(() => Array.from({ length: count }, () => add({})))) / count;
}
