/** The element of this shadow root that has the focus. */
export function focusedIn(root: ShadowRoot): Element | null {
  // happy-dom throws if a root is asked while another one has the focus.
  const { activeElement } = root.host.getRootNode() as Document;
  return activeElement === root.host ? root.activeElement : null;
}

/** Shows what the reader has opened. What a script opens, with the focus elsewhere, moves no page. */
export function bringIntoView(element: Element): void {
  // jsdom cannot scroll.
  if (focusedIn(element.getRootNode() as ShadowRoot))
    element.scrollIntoView?.({ block: 'nearest' });
}
