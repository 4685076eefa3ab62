import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, WIDE, type Story } from './support/scene.js';

/** The widget follows the nearest `lang` attribute. Spanish, French and German are model-translated, and each is one more script. */
export default {
  ...common,
  title: 'Languages',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

const inLanguage = (lang: string, reads: string): Story => ({
  ...scene({ steps: '1023' }, { played: 4, reads }),
  globals: { lang },
});

export const Spanish = inLanguage('es', 'Comprobar');
export const French = inLanguage('fr', 'Vérifier');
export const German = inLanguage('de', 'Rückgängig');
/** The `messages` property replaces any text. Here Check board reads "Hand in". */
export const OwnWords = scene(
  { steps: '1023', messages: { check: 'Hand in', took: '{color} won {count} more.' } },
  { played: 4, says: 'Teal won', reads: 'Hand in' },
);
/** The board, its moves, Back and Next run from left to right on any page. */
export const RightToLeftPage = handwritten(
  `<div dir="rtl">
  <flood-it-5x5 mode="replay"></flood-it-5x5>
</div>`,
  { reads: 'Optimal (8)' },
);
