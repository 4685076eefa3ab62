// Makes dist/lesson.html: one page that a teacher can copy and edit, with its text before its script.
import { runnerImport } from 'vite';
import { bundle } from './bundle.js';

const MODULE = /<script type="module".*?<\/script>/s;

export async function lessonPage() {
  const { module } = await runnerImport('./src/pages/lesson/stills.ts');
  const page = await bundle('src/pages/lesson/lesson.html');
  const [script] = MODULE.exec(page);
  // With `async` it does not wait for the widget's script.
  const early = script.replace('<script', '<script async');
  return module.withStills(page.replace(MODULE, '')).replace('</body>', () => `${early}\n</body>`);
}
