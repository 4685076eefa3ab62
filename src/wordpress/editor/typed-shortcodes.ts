// A shortcode that is typed stays text in the editor, so it is tried out when the author presses Publish.
import { usePreview } from './preview.js';
import { readShortcode, shortcodesIn } from './shortcode-text.js';
import { prePublishWarning } from './warnings.js';

const { createElement, Fragment, useMemo } = wp.element;
const { __ } = wp.i18n;

/** Empty until then, since writing the post out at each key would be slow. */
function contentToPublish(select: WpSelect): string {
  const editor = select('core/editor');
  // WordPress 6.6 moved this selector, and the widgets screen has neither store.
  const isOpen = (
    editor?.isPublishSidebarOpened ?? select('core/edit-post')?.isPublishSidebarOpened
  )?.();
  return isOpen ? editor!.getEditedPostContent() : '';
}

function Trial({ shortcode }: { shortcode: string }): WpElement {
  const attributes = useMemo(() => readShortcode(shortcode), [shortcode]);
  const { preview, error } = usePreview(attributes);
  const title = __('A Flood-It shortcode has an error', 'flood-it-5x5');
  return createElement(
    'div',
    { hidden: true },
    preview,
    prePublishWarning(title, attributes, error),
  );
}

export function TypedShortcodes(): WpElement {
  const shortcodes = shortcodesIn(wp.data.useSelect(contentToPublish, []));
  return createElement(
    Fragment,
    null,
    ...shortcodes.map((shortcode) => createElement(Trial, { shortcode })),
  );
}
