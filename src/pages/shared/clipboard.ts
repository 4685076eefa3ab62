/** Copies the text, and returns what to tell the person who asked. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return 'The browser refused to copy. Select the text and copy it yourself.';
  }
}
