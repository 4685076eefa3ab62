/** A few characters that tell one text from another. It is FNV-1a, and no secret. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 7).toString(36);
}
