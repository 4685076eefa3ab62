// A loose look at a line that may or may not be a row. The strict reading of rows is in rows.ts.

const WORD = /[^\s,;|[\]]+/g;
/** As in 1., 1.0 and 1.000e+00. */
const NEEDLESS_POINT = /(?<=\d)(\.0*|(\.0*)?e\+?0+)(?![\w.])/gi;

/** What stands between a line's separators. */
export function wordsOf(line: string): string[] {
  return line.match(WORD) ?? [];
}

/** A line's tiles, or what stands in their place: its words, or the characters of its only word. */
export function cellsOf(line: string): string[] {
  const words = wordsOf(line);
  return words.length === 1 ? [...words[0]] : words;
}

export function withoutNeedlessPoints(line: string): string {
  return line.replace(NEEDLESS_POINT, '');
}
