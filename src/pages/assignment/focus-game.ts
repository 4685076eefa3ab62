export function focusGame(): void {
  document.querySelector('flood-it-5x5')?.focus({ preventScroll: true });
}
