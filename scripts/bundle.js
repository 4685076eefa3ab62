import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { INTERNAL_NAMES } from './internal-names.js';
import { minifyCss, minifyTemplates } from './minify-templates.js';

const LIT_NOTICE = '/*! Lit: Copyright 2017 Google LLC, BSD-3-Clause */';

/** One classic script. It is plain ASCII, so it reads the same in a page of any encoding. */
export async function bundle(entry, { constants = {}, shortenNames = false } = {}) {
  const [{ output }] = await build({
    logLevel: 'warn',
    plugins: [minifyTemplates()],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]),
    ),
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  const [{ code, moduleIds }] = output;

  // Vite's minifier and terser each find bytes that the other leaves.
  const internal = new RegExp(`^(_\\$.+|${INTERNAL_NAMES.join('|')})$`);
  const tersed = await minify(code, {
    ecma: 2022,
    compress: { passes: 5, unsafe_arrows: true, pure_getters: true },
    mangle: { properties: shortenNames && { builtins: true, regex: internal } },
    format: { comments: false },
  });
  const hasLit = moduleIds.some((id) => id.includes('/lit-html/'));
  return (hasLit ? LIT_NOTICE : '') + toAscii(minifySync('bundle.js', tersed.code).code);
}

function toAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The page with its stylesheets, and each `<script data-inline="name">`, written in. */
export function inlinePage(path, scripts) {
  const read = (file) => readFileSync(join(dirname(path), file), 'utf8');
  return readFileSync(path, 'utf8')
    .replace(/>\n\s*(?=<(?!span))/g, '>')
    .replace(
      /<link rel="stylesheet" href="(.+?)" \/>/g,
      (_, file) => `<style>${minifyCss(read(file))}</style>`,
    )
    .replace(/<script data-inline="(\w+)">/g, (_, name) => {
      const code = scripts[name].replace(/<(?=\/script|!--)/gi, '\\x3c');
      return `<script id="${name}">${code}`;
    });
}
