/** False if the browser refuses. */
export async function didCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the text, and returns what to tell the person who asked. */
export async function copyText(text: string): Promise<string> {
  return (await didCopy(text))
    ? 'Copied.'
    : 'The browser refused to copy. Select the text and copy it yourself.';
}
