import {
  Description,
  DocsContainer,
  Stories,
  Title,
  type DocsContainerProps,
} from '@storybook/addon-docs/blocks';
import { createElement, Fragment, type PropsWithChildren, type ReactElement } from 'react';
import { applyTheme, toolbarOf } from '../stories/support/toolbar.js';
import { THEMES } from './themes.js';

/** Any docs page, in the toolbar's theme. Storybook draws it anew when that changes. */
export function ThemedContainer(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const toolbar = toolbarOf(props.context);
  applyTheme(toolbar);
  return createElement(DocsContainer, { ...props, theme: THEMES[toolbar.theme] });
}

/** A group's page holds its widgets alone. The table of attributes is on the API page. */
export function GroupPage(): ReactElement {
  return createElement(
    Fragment,
    null,
    createElement(Title),
    createElement(Description),
    createElement(Stories, { title: createElement(Fragment) }),
  );
}
