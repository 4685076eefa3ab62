import { TEXT_ATTRIBUTES, type Attributes } from './attributes.js';

const { createElement, useEffect, useState } = wp.element;

interface Widget extends HTMLElement {
  readonly ready: Promise<void>;
  readonly error: string | null;
}

/** The preview speaks the editor's language, and the server makes the id. */
const PREVIEWED = TEXT_ATTRIBUTES.filter((name) => name !== 'lang' && name !== 'id');

const documentsWithWidget = new WeakSet<Document>();

/** The editor may draw blocks in a frame, which needs the element defined for itself. */
function loadWidget(page: Document): void {
  if (documentsWithWidget.has(page)) return;
  documentsWithWidget.add(page);
  for (const src of floodIt5x5Scripts) {
    page.head.append(Object.assign(page.createElement('script'), { src, async: false }));
  }
}

async function errorOf(widget: Widget): Promise<string | null> {
  await widget.ownerDocument.defaultView?.customElements.whenDefined(widget.localName);
  await widget.ready;
  return widget.error;
}

/** Clicks and keys stay the editor's. With no `persist`, it leaves saved runs alone. */
export function usePreview(attributes: Attributes): { preview: WpElement; error: string | null } {
  const [widget, setWidget] = useState<Widget | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (!widget) return;
    loadWidget(widget.ownerDocument);
    void errorOf(widget).then(setError);
  }, [widget, attributes]);

  const settings = Object.fromEntries(PREVIEWED.map((name) => [name, attributes[name]]));
  const element = createElement('flood-it-5x5', { ...settings, ref: setWidget });
  return { preview: createElement(wp.components.Disabled, null, element), error };
}
