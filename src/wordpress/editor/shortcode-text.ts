// Reads a pasted shortcode. plugin/includes/shortcode-text.php does the same for a published one.
import { TEXT_ATTRIBUTES, type Attributes } from './attributes.js';

const DOUBLE_QUOTE = '["“”„″«»]';
const SINGLE_QUOTE = "['‘’‚′]";
const LINE_BREAK = /(?:<(?:br|\/?p)(?:\s[^>]*|\/)?>\s*)+/g;

const between = (quote: string): string => String.raw`${quote}\s*((?:(?!${quote}).)*?)\s*${quote}`;

/** Straight quotes come first, since their value may hold curled ones. */
const QUOTED = ['"([^"]*)"', "'([^']*)'", between(DOUBLE_QUOTE), between(SINGLE_QUOTE)].join('|');
const BARE = String.raw`(?!${DOUBLE_QUOTE}|${SINGLE_QUOTE})([^\s'"]+)(?<!${DOUBLE_QUOTE})`;
const WORD = new RegExp(String.raw`([\w-]+)\s*=\s*(?:${QUOTED}|${BARE})(?=\s|$)|\S+`, 'gs');

const YES = /^\s*(?:|1|true|on|yes|persist)\s*$/i;
const NO = /^\s*(?:0|false|off|no)\s*$/i;

/** One in double brackets is only shown. */
const SHORTCODE = /(?<!\[)\[flood-it(?![\w-])[^\]]*\]/g;
const BLOCK_COMMENT = /<!--.*?-->/gs;

/** The shortcodes in a post's content, each as HTML with its brackets. */
export function shortcodesIn(content: string): string[] {
  return content.replace(BLOCK_COMMENT, '').match(SHORTCODE) ?? [];
}

/** The block that stands for a shortcode, which is given as HTML with its brackets. */
export function readShortcode(html: string): Attributes {
  const attributes: Attributes = {};
  const unknownWords: string[] = [];
  for (const [word, key, ...values] of textAfterName(html).matchAll(WORD)) {
    const name = (key ?? word).toLowerCase();
    const value = values.find((value) => value !== undefined);
    const known = TEXT_ATTRIBUTES.find((known) => known === name);
    if (name === 'persist') {
      // Only a clear no turns it off, so that a slip costs no reader a streak.
      attributes.persist = !NO.test(value ?? '');
      if (attributes.persist && !YES.test(value ?? '')) unknownWords.push(word);
    } else if (known && value !== undefined) {
      Object.assign(attributes, { [known]: typed(known, value) });
    } else {
      unknownWords.push(word);
    }
  }
  return unknownWords.length > 0 ? { ...attributes, unknownWords } : attributes;
}

function textAfterName(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replace(LINE_BREAK, '\n'), 'text/html');
  return body.textContent.replace(/[\u00a0\u200b]+/g, ' ').replace(/^\[flood-it|\/?\].*$/gs, '');
}

/** In the form that the block's controls hold. What they cannot hold stays text. */
function typed(name: string, value: string): string | number {
  const keyword = value.trim().toLowerCase();
  if (['size', 'colors'].includes(name) && /^\d+$/.test(keyword)) return Number(keyword);
  const isKeyword = ['mode', 'difficulty', 'symbols'].includes(name);
  return isKeyword || (name === 'seed' && keyword === 'daily') ? keyword : value;
}
