// The measurements that run in the browser.

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const add = (properties) =>
  document.body.appendChild(Object.assign(document.createElement('flood-it-5x5'), properties));

function describe(node) {
  if (node instanceof Text) return node.data;
  const children = [...node.childNodes]
    .filter((child) => !(child instanceof Comment))
    .map(describe);
  return {
    space: node.namespaceURI,
    tag: node.localName,
    attributes: [...node.attributes].map(({ name, value }) => [name, value]),
    children,
  };
}

function rebuild(description) {
  if (typeof description === 'string') return description;
  const element = document.createElementNS(description.space, description.tag);
  for (const [name, value] of description.attributes) element.setAttribute(name, value);
  element.append(...description.children.map(rebuild));
  return element;
}

async function timeWithLayout(change) {
  await frame();
  const start = performance.now();
  change();
  await null;
  void document.body.offsetHeight;
  return performance.now() - start;
}

/** Times each move of a route, and then the same markup made by plain DOM calls, with no rules to run. */
export async function timeMoves(board, route, games) {
  const totals = { ours: 0, baseline: 0 };
  for (let round = 0; round < games; round++) {
    const game = add({ board, limit: route.length });
    const sheets = [...game.shadowRoot.adoptedStyleSheets];
    const markups = [];
    for (const color of route) {
      totals.ours += await timeWithLayout(() => game.play(color));
      markups.push(describe(game.shadowRoot.firstElementChild));
    }
    game.remove();

    const root = document.body
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = sheets;
    for (const markup of markups)
      totals.baseline += await timeWithLayout(() => root.replaceChildren(rebuild(markup)));
    root.host.remove();
  }
  return {
    ours: totals.ours / games / route.length,
    baseline: totals.baseline / games / route.length,
  };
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

export function mount(count) {
  return timeWithLayout(() => Array.from({ length: count }, () => add({})));
}
