import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way: pages → element or picture → view → engine. */
function layer(folder, ...forbidden) {
  const patterns = forbidden.map((regex) => ({ regex, message: 'See docs/architecture.md.' }));
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const ENTRY = String.raw`^(\.\./)+(index|script|props|react|vue|svelte)\.js$`;

export default defineConfig(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommended, lit['flat/recommended'], wc['flat/recommended']],
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer(
    'engine',
    '^[^.]',
    '/(view/|element/|picture/|pages/|wordpress/|lang/|translations)',
    ENTRY,
  ),
  layer('view', '/(element|picture|pages|wordpress|lang)/', ENTRY),
  layer('element', '/(picture|pages|wordpress|lang)/', ENTRY),
  layer('picture', '^[^.]', '/(element|pages|wordpress)/', ENTRY),
  layer('wordpress', String.raw`/(view/(?!colors\.js)|element/|pages/)`, ENTRY),
  // Pages reach the element through its public entry, and share only its colors, shapes,
  // outline, words and guard against double clicks.
  layer(
    'pages',
    String.raw`/element/(?!input/double-click\.js)`,
    String.raw`/view/(?!colors\.js|shapes\.js|board/region-path\.js|text/)`,
  ),
  {
    files: ['src/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'document', 'window', 'localStorage', 'location'] },
  },
);
