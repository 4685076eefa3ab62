import type { Attributes } from './attributes.js';

const { createElement } = wp.element;

const documentsWithWidget = new WeakSet<Document>();

/** The editor may draw blocks in a frame, which needs the element defined for itself. */
function loadWidget(element: Element | null): void {
  const page = element?.ownerDocument;
  if (!page || documentsWithWidget.has(page)) return;
  documentsWithWidget.add(page);
  for (const src of floodIt5x5Scripts) {
    page.head.append(Object.assign(page.createElement('script'), { src, async: false }));
  }
}

/** Clicks and keys stay the editor's. With no `persist`, it leaves saved runs alone. */
export function preview(attributes: Attributes): WpElement {
  const { board, seed, size, colors, difficulty, mode, moves, symbols } = attributes;
  const settings = { board, seed, size, colors, difficulty, mode, moves, symbols };
  return createElement(
    wp.components.Disabled,
    null,
    createElement('flood-it-5x5', { ...settings, ref: loadWidget }),
  );
}
