// The little that the block uses of what WordPress puts on the page.

interface WpElement {
  readonly type: unknown;
}

type WpComponent<Props> = (props: Props) => WpElement;

interface WpControl<Value> {
  label: string;
  help?: string;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

interface WpEditProps<Attributes> {
  attributes: Attributes;
  setAttributes: (change: Partial<Attributes>) => void;
}

interface WpShortcodeTransform {
  type: 'shortcode';
  tag: string;
  transform: (attributes: unknown, match: { content: string }) => object;
}

interface WpPostEditor {
  PluginPrePublishPanel?: WpComponent<{ title: string; initialOpen: boolean }>;
}

type WpSelect = (
  store: string,
) => { isPublishSidebarOpened?: () => boolean; getEditedPostContent: () => string } | undefined;

declare const wp: {
  blocks: {
    createBlock(name: string, attributes: object): object;
    registerBlockType<Attributes>(
      name: string,
      settings: {
        edit: WpComponent<WpEditProps<Attributes>>;
        save: () => null;
        transforms: { from: WpShortcodeTransform[] };
        variations: { name: string; isDefault: boolean; attributes: Attributes }[];
      },
    ): void;
  };
  blockEditor: {
    InspectorControls: WpComponent<object>;
    useBlockProps(): object;
  };
  components: {
    Button: WpComponent<{ variant: 'secondary'; onClick: () => void }>;
    Disabled: WpComponent<object>;
    Notice: WpComponent<{
      status: 'info' | 'warning';
      isDismissible?: boolean;
      onRemove?: () => void;
    }>;
    PanelBody: WpComponent<{ title: string; initialOpen?: boolean }>;
    RangeControl: WpComponent<
      WpControl<number | undefined> & { value: number; min: number; max: number }
    >;
    SelectControl: WpComponent<
      WpControl<string> & {
        value: string;
        options: { value: string; label: string; disabled?: boolean }[];
      }
    >;
    TextControl: WpComponent<WpControl<string> & { value: string; placeholder?: string }>;
    TextareaControl: WpComponent<WpControl<string> & { value: string }>;
    ToggleControl: WpComponent<WpControl<boolean> & { checked: boolean }>;
  };
  data: { useSelect<Value>(read: (select: WpSelect) => Value, dependencies: []): Value };
  plugins: { registerPlugin(name: string, settings: { render: WpComponent<object> }): void };
  editor?: WpPostEditor;
  editPost?: WpPostEditor;
  element: {
    Fragment: WpComponent<object>;
    createElement<Props extends object>(
      this: void,
      type: string | WpComponent<Props>,
      props: NoInfer<Props> | null,
      ...children: (WpElement | string | false | null)[]
    ): WpElement;
    useEffect(this: void, effect: () => void, dependencies: unknown[]): void;
    useMemo<Value>(this: void, make: () => Value, dependencies: unknown[]): Value;
    useState<Value>(this: void, initial: Value): [Value, (value: Value) => void];
    useRef<Value>(this: void, initial: Value): { current: Value };
  };
  i18n: {
    __(this: void, text: string, domain: 'flood-it-5x5'): string;
    sprintf(this: void, format: string, ...values: string[]): string;
  };
};

/** The addresses of the widget's scripts. See includes/assets.php. */
declare const floodIt5x5Scripts: readonly string[];
