import '../../index.js';
import type { FloodItElement } from '../../index.js';
import { byId } from './dom.js';
import { logEvents } from './event-log.js';
import { offerLanguages, startExamples } from './examples.js';
import { offerCopy } from './snippet.js';
import { startStage } from './stage.js';

const game = byId<FloodItElement>('game');

startStage(game);
logEvents(game);
offerCopy();
offerLanguages();
void game.ready.then(startExamples);
