// SVG as text, since a site generator has no DOM.

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** What XML cannot hold in any form. */
const FORBIDDEN = /[\p{Control}\p{Surrogate}\ufffe\uffff]/gu;

export function escaped(text: string): string {
  return text.replace(FORBIDDEN, ' ').replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The attributes are escaped here. The children are markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === false || value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  const content = children.join('');
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

export function rounded(length: number): number {
  return Number(length.toFixed(length < 1 ? 4 : 1));
}

/** A `#rrggbb` color under a `#rrggbbaa` one. */
export function blend(base: string, over: string): string {
  const [under, above] = [base, over].map((color) =>
    color.match(/\w\w/g)!.map((channel) => parseInt(channel, 16)),
  );
  const mixed = under.map((value, at) =>
    Math.round(value + ((above[at] - value) * above[3]) / 255),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
