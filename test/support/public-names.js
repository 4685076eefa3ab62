import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

const MANIFEST_KINDS = [
  'attributes',
  'members',
  'events',
  'cssParts',
  'cssProperties',
  'cssStates',
];

/** Values and types alike, as a consumer's compiler sees them. */
function exportsOf(declarations) {
  const program = ts.createProgram([declarations], { module: ts.ModuleKind.NodeNext, noLib: true });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(declarations));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

/** Every name that the built package in `root` shows to its users, as lists by kind. */
export async function publicNames(root) {
  const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
  const load = (file) => import(pathToFileURL(join(root, file)));
  const { exports } = readJson('package.json');
  const [element] = readJson('custom-elements.json').modules[0].declarations;
  const { ENGLISH } = await load('dist/lib/view/text/english.js');

  const names = { entries: Object.keys(exports) };
  for (const entry of ['.', './element', './engine']) {
    names[`values of ${entry}`] = Object.keys(await load(exports[entry].default));
    names[`types of ${entry}`] = exportsOf(join(root, exports[entry].types));
  }
  for (const kind of MANIFEST_KINDS) names[kind] = element[kind].map(({ name }) => name);
  names.messages = Object.entries(ENGLISH).flatMap(([key, text]) => [
    key,
    ...[...new Set(JSON.stringify(text).match(/\{\w+\}/g))].map((slot) => `${key} ${slot}`),
  ]);
  return names;
}
