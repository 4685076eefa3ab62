export const LONGEST_NAME = 40;

/** A name as it is shown. */
export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/**
 * What makes two spellings one learner, whatever their case, spacing, punctuation or Unicode form.
 * It decides their boards, so it must never change.
 */
export function idOfName(name: string): string {
  return (
    name
      .normalize('NFKC')
      // There and back, so that ß is ss and the Turkish ı is i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/[\s\p{P}\p{Cc}\p{Default_Ignorable_Code_Point}ʼ`]/gu, '')
      .replaceAll('i\u0307', 'i')
      .normalize('NFKC')
  );
}
