// The builder is one file, and may have been put on a site without the pages that its links lead to.

/** What shows that a page is ours, since some hosts answer every address with their own front page. */
const SIGNS = {
  embed: '<flood-it-5x5></flood-it-5x5>',
  class: 'id="assignment"',
  results: 'id="assignment"',
};

export type Neighbor = keyof typeof SIGNS;

const PRIVATE_HOST =
  /^(localhost|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.]+|.+\.(local|localhost|test))$/;

/** Null while the answer is on its way. */
const found = new Map<Neighbor, boolean | null>();

/** Each page is asked for once. */
export function lookFor(name: Neighbor, onAnswer: () => void): void {
  if (found.has(name)) return;
  found.set(name, null);
  void isThere(name).then((answer) => {
    found.set(name, answer);
    onAnswer();
  });
}

/** Null until that is known. */
export function isBeside(name: Neighbor): boolean | null {
  return found.get(name) ?? null;
}

export function isOnDisk(): boolean {
  return location.protocol === 'file:';
}

export function isOnThisComputer(): boolean {
  return PRIVATE_HOST.test(location.hostname);
}

async function isThere(name: Neighbor): Promise<boolean> {
  try {
    return !isOnDisk() && (await (await fetch(`${name}.html`)).text()).includes(SIGNS[name]);
  } catch {
    return false;
  }
}
