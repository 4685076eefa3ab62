/// <reference types="vite/client" />

/** An entry's finished build, as text. See scripts/bundle.js. */
declare module '*?bundle' {
  const text: string;
  export default text;
}

/** Its published types would bring Node's globals into every page. */
declare module 'papaparse' {
  interface Table {
    fields: string[];
    data: unknown[][];
  }
  interface Options {
    escapeFormulae: boolean;
    quotes: (value: unknown) => boolean;
  }
  export function unparse(table: Table, options: Options): string;
}
