import '../../index.js';
import type { FloodItEventMap } from '../../index.js';
import { copyText } from '../clipboard.js';
import { EVENT_TYPES } from '../event-types.js';

/** The board's own fields would drown the ones that change. */
const LOGGED_FIELDS = ['color', 'gained', 'reason', 'status', 'history', 'strikes', 'score'];

const byId = (id: string): HTMLElement => document.getElementById(id)!;

function log({ type, detail }: FloodItEventMap[keyof FloodItEventMap]): void {
  const name = document.createElement('b');
  name.textContent = type;
  const entry = document.createElement('li');
  entry.append(name, ' ', JSON.stringify(detail, LOGGED_FIELDS));
  byId('log').prepend(entry);
  byId('empty').hidden = true;
}

for (const type of EVENT_TYPES) document.querySelector('flood-it-5x5')!.addEventListener(type, log);

byId('copy').addEventListener('click', () => {
  void copyText(byId('snippet').textContent).then((news) => (byId('copied').textContent = news));
});
