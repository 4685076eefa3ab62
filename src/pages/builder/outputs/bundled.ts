// scripts/build.js fills these in, so that the builder can give out files with no server.
declare const EMBED_PAGE: string;
declare const SCORM_SCRIPT: string;

/** A fresh copy of dist/embed.html. */
export function embedPage(): Document {
  return new DOMParser().parseFromString(EMBED_PAGE, 'text/html');
}

/** The widget's script, or a language's. The embed page holds them all. */
export function bundledScript(name: string): string {
  return embedPage().getElementById(name)!.textContent;
}

export function scormScript(): string {
  return SCORM_SCRIPT;
}
