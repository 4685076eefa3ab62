// A program written against release da1259c. It must compile, unchanged, against every later one.
// It holds what that release's docs added to the types that the earlier programs use.
import { FloodItElement } from 'flood-it-5x5';
import { greedyRoute, parseBoard, playRoute } from 'flood-it-5x5/engine';
import 'flood-it-5x5/react';
import 'flood-it-5x5/svelte';
import 'flood-it-5x5/vue';
import type { JSX } from 'react';
import type { SvelteHTMLElements } from 'svelte/elements';
import type { GlobalComponents } from 'vue';

const game = new FloodItElement();
game.symbols = 'shapes';
game.highlight = '0 1 5';
game.highlight = [0, 1, 5];
game.step = 5;
game.storageKey = 'my-daily';
game.shareUrl = 'https://example.org/';
game.symbols = game.highlight = game.storageKey = game.shareUrl = null;
game.messages = { blue: '', coral: '', gold: '', teal: '', violet: '', letters: '' };
game.addEventListener('step', ({ detail }) => {
  detail.step satisfies number;
  [detail.moves, detail.tiles, detail.region] satisfies (readonly number[])[];
});

const props = { symbols: 'shapes', highlight: '2, 10', step: 3 } as const;
type Names = keyof typeof props;
type VueProps = InstanceType<GlobalComponents['flood-it-5x5']>['$props'];

export const inReact: Pick<JSX.IntrinsicElements['flood-it-5x5'], Names | 'onstep'> = {
  ...props,
  onstep: (event) => event.detail.step,
};
export const inSvelte: Pick<SvelteHTMLElements['flood-it-5x5'], Names | 'onstep'> = {
  ...props,
  onstep: (event) => event.detail.region,
};
export const inVue: Pick<VueProps, Names | 'onStep'> = {
  ...props,
  onStep: (event) => event.detail.moves,
};

const board = parseBoard('012/120');
const played = playRoute(board, greedyRoute(board, 'largest-region'));
played satisfies { region: readonly number[]; flooded: boolean; gains: readonly number[] };
greedyRoute(played, 'commonest-color') satisfies readonly number[];
