import { html, render, type TemplateResult } from 'lit';
import type { FloodItElement, FloodItEventMap } from '../../index.js';
import { COLORS } from '../../view/colors.js';
import { createTranslator } from '../../view/text/translator.js';
import { GAME_EVENT_TYPES, type GameEventType } from '../shared/event-types.js';
import { byId } from './dom.js';

type GameEvent = FloodItEventMap[GameEventType];

const MOST_ENTRIES = 50;
const english = createTranslator([]);

/** A detail holds the whole state, which would drown the fields that tell what happened. */
const SHOWN: Readonly<Record<GameEventType, { sign: string; fields: readonly string[] }>> = {
  move: { sign: '', fields: ['color', 'gained', 'history'] },
  undo: { sign: '←', fields: ['history'] },
  restart: { sign: '↻', fields: ['history', 'strikes'] },
  strike: { sign: '×', fields: ['reason', 'strikes'] },
  deadlock: { sign: '××', fields: ['status', 'score'] },
  complete: { sign: '★', fields: ['score', 'history'] },
};

function chip({ type, detail }: GameEvent): TemplateResult {
  const color = 'color' in detail ? detail.color : null;
  const [fill, ink] = color === null ? [] : COLORS[color];
  return html`<span
    class="chip"
    aria-hidden="true"
    .style=${fill ? `background:${fill};color:${ink}` : ''}
    >${color === null ? SHOWN[type as GameEventType].sign : english.letter(color)}</span
  >`;
}

function entry(event: GameEvent): TemplateResult {
  const detail: Record<string, unknown> = { ...event.detail };
  const fields = SHOWN[event.type as GameEventType].fields.map(
    (name, index) => html`${index ? ', ' : ''}${name}: <b>${JSON.stringify(detail[name])}</b>`,
  );
  return html`${chip(event)} <b>${event.type}</b> <code>${fields}</code>`;
}

/** Lists the game's events, newest first. Each adds one row, since Orca drops a message that comes with many changes. */
export function logEvents(game: FloodItElement): void {
  const log = byId('log');
  for (const type of GAME_EVENT_TYPES) {
    game.addEventListener(type, (event) => {
      const row = document.createElement('li');
      render(entry(event), row);
      log.prepend(row);
      log.children[MOST_ENTRIES]?.remove();
      byId('no-events').hidden = true;
      log.hidden = false;
    });
  }
}
