const isPublic = ({ name, privacy, static: isStatic }) =>
  !name.startsWith('#') && !privacy && !isStatic;

const WITHOUT_ATTRIBUTE = ['messages'];

/** Keeps the element's public API, and gives each attribute its property's description. */
function publicApi() {
  return {
    name: 'public-api',
    packageLinkPhase({ customElementsManifest: { modules } }) {
      const [module] = modules;
      const element = module.declarations.find(({ tagName }) => tagName);
      module.path = module.exports[0].declaration.module = 'dist/lib/element/index.js';
      module.declarations = [element];
      element.superclass = { name: 'HTMLElement' };
      element.members = element.members.filter(isPublic);
      element.attributes = element.members
        .filter(
          ({ kind, readonly, name }) =>
            kind === 'field' && !readonly && !WITHOUT_ATTRIBUTE.includes(name),
        )
        .map(({ name, description, type }) => ({ name, description, type, fieldName: name }));
    },
  };
}

export default {
  globs: ['src/element/flood-it-element.ts'],
  packagejson: false,
  plugins: [publicApi()],
};
