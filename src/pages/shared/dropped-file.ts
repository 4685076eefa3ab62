/** Takes a file that is dropped anywhere on the page, which the browser would open in its place. */
export function onDroppedFile(take: (file: File) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      take(file);
    }
  });
}
