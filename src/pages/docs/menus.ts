/** In a narrow window, the sidebar and the contents list each open from a button. */
export function handleMenus(): void {
  for (const menu of document.querySelectorAll<HTMLElement>('.menu')) {
    const button = menu.querySelector('button')!;
    const isOpen = (): boolean => button.getAttribute('aria-expanded') === 'true';
    const setOpen = (open: boolean): void => button.setAttribute('aria-expanded', String(open));

    addEventListener('click', ({ target }) => setOpen(target === button && !isOpen()));
    addEventListener('focusin', ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) setOpen(false);
    });
    // A press inside an example reaches this page only as a loss of focus.
    addEventListener('blur', () => setOpen(false));
    menu.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape' || !isOpen()) return;
      setOpen(false);
      button.focus();
    });
  }
}
