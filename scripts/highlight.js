import hljs from 'highlight.js/lib/common';

/** Their components are HTML with a script in it. */
hljs.registerAliases(['vue', 'svelte', 'astro'], { languageName: 'xml' });

/**
 * The code as HTML, to go inside `<pre><code>`. Its tokens are spans with highlight.js's `hljs-`
 * classes. Code in an unknown language is only escaped.
 */
export function highlight(code, language) {
  return hljs.highlight(code, { language: hljs.getLanguage(language) ? language : 'text' }).value;
}
