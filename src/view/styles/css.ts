/** Marks a template as CSS, for the formatter and the build. */
export const css = String.raw;
