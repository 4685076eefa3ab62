const isPublic = ({ name, privacy, static: isStatic }) =>
  !name.startsWith('#') && privacy !== 'protected' && !isStatic;

/** Keeps the element's public API, under the entry that exports it. */
function publicApi() {
  return {
    name: 'public-api',
    packageLinkPhase({ customElementsManifest: { modules } }) {
      const [module] = modules;
      const element = module.declarations.find(({ tagName }) => tagName);
      module.path = module.exports[0].declaration.module = 'dist/lib/element/index.js';
      module.declarations = [element];
      element.superclass = { name: 'LitElement', package: 'lit' };
      element.members = element.members.filter(isPublic);
      // The element also watches `id`, which is HTML's and no setting of its own.
      element.attributes = element.attributes.filter(({ fieldName }) => fieldName);
    },
  };
}

export default {
  globs: ['src/element/flood-it-element.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicApi()],
};
