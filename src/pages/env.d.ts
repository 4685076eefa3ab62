/// <reference types="vite/client" />

/** An entry's finished build, as text. See scripts/bundle.js. */
declare module '*?bundle' {
  const text: string;
  export default text;
}
