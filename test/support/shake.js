// Seeded random use of one widget. It throws at the first exception or impossible state.

const ATTRIBUTES = {
  board: ['01/10', '012/120', '3x2:012120,4', '01/1', '<b>'],
  seed: ['a', 'b', 'daily'],
  size: ['2', '3', '4x3', '7', '99'],
  colors: ['2', '3', '10', '1'],
  limit: ['2', '6', '12', 'abc'],
  slack: ['0', '2', '-1'],
  mode: ['practice', 'practice', 'challenge', 'challenge', 'easy', 'diagram', 'replay'],
  moves: ['12', 'optimal', '00'],
  difficulty: ['hard', '?'],
  persist: [''],
  id: ['one', 'two'],
  lang: ['de', 'xx', '?'],
};
const KEYS = ['1', '2', '3', '0', 'ArrowLeft', 'ArrowRight', ' ', 'Enter', 'Backspace'];
/** Lit reports a failed drawing as an unhandled rejection. */
const FAILURES = ['error', 'unhandledrejection'];

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Park and Miller's generator. */
export function randomPicker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

function actionsOn(game, pick) {
  const page = game.parentNode;
  const anyOf = (selector) => pick([...game.shadowRoot.querySelectorAll(selector)]);
  const play = () => game.play(pick([0, 1, 2, 3, 9]));
  const click = () => anyOf('button, [part~=tile]')?.click();
  const clickAction = () => anyOf('[part~=button]:not([part~=restart])')?.click();
  const key = () =>
    anyOf('button')?.dispatchEvent(
      new KeyboardEvent('keydown', { key: pick(KEYS), bubbles: true }),
    );
  const setAttribute = () => {
    const name = pick(Object.keys(ATTRIBUTES));
    game.setAttribute(name, pick(ATTRIBUTES[name]));
  };
  const mend = () => game.error && game.removeAttribute(pick(game.getAttributeNames()));
  const rare = [
    setAttribute,
    setAttribute,
    () => game.removeAttribute(pick(Object.keys(ATTRIBUTES))),
    () => game.restart(),
    () => game.remove(),
    () => page.append(game),
    () => page.append(game),
  ];
  return [
    play,
    play,
    play,
    play,
    click,
    clickAction,
    key,
    mend,
    mend,
    () => game.check(),
    () => game.undo(),
    () => pick(rare)(),
    () => pick(rare)(),
  ];
}

function expectRestorable(state) {
  const fresh = document.createElement('flood-it-5x5');
  Object.assign(fresh, { board: state.puzzle, mode: state.mode });
  const isSame =
    fresh.restore(state) &&
    Object.keys(fresh.state).every(
      (field) => field === 'optimum' || `${fresh.state[field]}` === `${state[field]}`,
    );
  if (!isSame) throw new Error(`A fresh widget does not restore ${JSON.stringify(state)}`);
}

export async function shake(game, { seed, steps }) {
  const pick = randomPicker(seed);
  const actions = actionsOn(game, pick);
  const statuses = new Set();
  const errors = [];
  const noteError = ({ error, reason }) => errors.push(error ?? reason);
  for (const type of FAILURES) addEventListener(type, noteError);

  for (let step = 0; step < steps && errors.length === 0; step++) {
    pick(actions)();
    // Sometimes the widget gets to draw between actions, and now and then to search.
    if (step % 50 === 0) await nextTask();
    else if (pick([true, false])) await null;
    if (game.state) expectRestorable(game.state);
    statuses.add(game.state?.status ?? 'none');
  }

  // The last drawing is still to come, and its rejection is told in a task after that.
  await nextTask().then(nextTask);
  for (const type of FAILURES) removeEventListener(type, noteError);
  if (errors.length > 0) throw errors[0];
  return { statuses: [...statuses] };
}
