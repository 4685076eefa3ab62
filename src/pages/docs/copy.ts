import { copyText } from '../shared/clipboard.js';

export function handleCopyButtons(): void {
  for (const block of document.querySelectorAll('.code')) {
    const button = block.querySelector('button')!;
    const status = block.querySelector('[role=status]')!;
    button.addEventListener('click', () => {
      for (const earlier of document.querySelectorAll('.code [role=status]'))
        earlier.textContent = '';
      void copyText(block.querySelector('code')!.textContent).then(
        (outcome) => (status.textContent = outcome),
      );
    });
  }
}
