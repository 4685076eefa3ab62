import '../../index.js';
import type { FloodItElement } from '../../index.js';
import { byId } from './dom.js';
import { logEvents } from './event-log.js';
import { offerLanguages, startExamples } from './examples.js';
import { offerCopy } from './snippet.js';
import { startStage } from './stage.js';
import { showStreak } from './tabs.js';

const game = byId<FloodItElement>('game');

startStage(game);
logEvents(game);
offerCopy();
offerLanguages();
document.addEventListener('complete', ({ target }) => showStreak(target as FloodItElement));
// The example of a daily shares its record with the Today tab.
void game.ready.then(startExamples).then(() => showStreak(byId('daily')));
