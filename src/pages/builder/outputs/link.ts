import { titleOf, type Design, type SolvedDesign } from '../design.js';
import { attributesOf } from './markup.js';

/** The title's letters and digits, which every file system and URL can hold. */
export function fileName(design: Design, extension: string): string {
  const words = titleOf(design)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['flood-it'];
  return `${[...words.join('-')].slice(0, 60).join('')}.${extension}`;
}

/** Where readers will find the puzzle. Null if the author has yet to give a usable address. */
export function puzzleLink(solved: SolvedDesign): string | null {
  const address = solved.address.trim();
  if (address) return uploadedLink(address, fileName(solved, 'html'));
  if (location.protocol === 'file:') return null;

  const { lang, theme } = solved;
  const look = { ...(lang !== 'en' && { lang }), ...(theme && { theme }) };
  const query = new URLSearchParams({ ...attributesOf(solved), ...look });
  return new URL(`embed.html?${query}`, location.href).href;
}

/** An address that ends in a slash is the file's folder. */
function uploadedLink(address: string, file: string): string | null {
  // A host may be typed with no https://, but a lone file name is no host.
  const isBare = /^[\w-]+(\.[\w-]+)+(?<!\.html?)(:\d+)?(\/|$)/i.test(address);
  try {
    const url = new URL(isBare ? `https://${address}` : address);
    if (url.pathname.endsWith('/') && !url.search) url.pathname += file;
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}
