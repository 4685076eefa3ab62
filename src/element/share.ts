/**
 * Shares by the system's share sheet, or else the clipboard.
 * Says `copied` for the clipboard, and `copy` if the reader must copy the text by hand.
 */
export async function share(text: string): Promise<'copied' | 'copy' | null> {
  try {
    await navigator.share({ text });
    return null;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return null;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copy';
  }
}
