import ts from 'typescript';

export function minifyCss(text) {
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,`]) ?/g, '$1')
    .replace(/: /g, ':')
    .replace(/;}/g, '}')
    .replace(/='([a-z]+)']/g, '=$1]')
    .replace(/\b0\./g, '.');
}

/** A line break beside a tag is layout of the source. Anywhere else it is a space. */
function minifyHtml(text) {
  return text
    .replace(/(?<=[>`])\n\s*|\n\s*(?=[<>`])/g, '')
    .replace(/\n\s*/g, ' ')
    .replace(/="([\w-]+)"/g, '=$1');
}

const SQUEEZE = { css: minifyCss, html: minifyHtml, svg: minifyHtml };

/** A Vite plugin that strips the whitespace and comments that minifiers keep in Lit templates. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'pre',
    transform(code, id) {
      if (!/\/src\/view\/.*\.ts$/.test(id)) return null;
      const source = ts.createSourceFile(id, code, ts.ScriptTarget.Latest);
      const pieces = [];
      const visit = (node) => {
        const squeeze = ts.isTaggedTemplateExpression(node) && SQUEEZE[node.tag.escapedText];
        if (squeeze)
          pieces.push(...literalsOf(node.template).map((literal) => ({ literal, squeeze })));
        ts.forEachChild(node, visit);
      };
      visit(source);

      // Last first, so that each edit leaves the earlier positions as they were.
      for (const { literal, squeeze } of pieces.sort((a, b) => b.literal.end - a.literal.end)) {
        const start = literal.getStart(source);
        code =
          code.slice(0, start) + squeeze(code.slice(start, literal.end)) + code.slice(literal.end);
      }
      return { code, map: null };
    },
  };
}

function literalsOf(template) {
  if (!ts.isTemplateExpression(template)) return [template];
  return [template.head, ...template.templateSpans.map((span) => span.literal)];
}
