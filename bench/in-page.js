// The measurements that run in the browser.

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
/** Called within an animation frame, it resolves once that frame has been painted. */
const afterPaint = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });
const add = (properties) =>
  document.body.appendChild(Object.assign(document.createElement('flood-it-5x5'), properties));

/** The time from `change` to the end of the next paint. It returns the widgets that it has changed. */
async function timeWithPaint(change) {
  await frame();
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  const games = change();
  await Promise.all(games.map(({ ready }) => ready));
  await afterPaint();
  const time = performance.now() - start;
  for (const { shadowRoot } of games) for (const each of shadowRoot.getAnimations()) each.finish();
  return time;
}

/** In a page that has run no script: from the script's first line to its first board. */
export async function timeColdStart(path) {
  const text = await (await fetch(path)).text();
  return timeWithPaint(() => {
    document.head.append(Object.assign(document.createElement('script'), { text }));
    return [add({})];
  });
}

export function timeFirstDrawing(board) {
  document.body.replaceChildren();
  return timeWithPaint(() => [add({ board, mode: 'practice' })]);
}

/** The mean time of a move along a route. */
export async function timeMove(board, route) {
  document.body.replaceChildren();
  const game = add({ board, limit: 999 });
  let total = 0;
  for (const color of route) {
    total += await timeWithPaint(() => {
      game.play(color);
      return [game];
    });
  }
  return total / route.length;
}

/** The update that draws the lesson, and the frame after it. The searches before them are left out. */
export async function timeLesson(board) {
  document.body.replaceChildren();
  const game = add({ board, mode: 'practice' });
  await frame();
  game.shadowRoot.querySelector('[part~=optimal]').click();
  const script = await new Promise((resolve) => {
    let start;
    game.addController({
      hostUpdate: () => (start = performance.now()),
      hostUpdated: () =>
        game.shadowRoot.querySelector('.chart') && resolve(performance.now() - start),
    });
  });
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  await afterPaint();
  return script + performance.now() - start;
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
  return (await timeWithPaint(() => Array.from({ length: count }, () => add({})))) / count;
}
