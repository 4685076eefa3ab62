import { lineOf, pages, READY_SET } from '../test/support/class.js';

/** Runs in the page: from a paste to the table's last row. */
async function timePaste(text, count) {
  const durations = [];
  new PerformanceObserver((list) =>
    durations.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  await new Promise((resolve) => setTimeout(resolve, 200));
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const start = performance.now();
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  while (document.querySelector('table')?.tBodies[1].rows.length !== count)
    await new Promise(requestAnimationFrame);
  const ms = Math.round(performance.now() - start);
  await new Promise((resolve) => setTimeout(resolve, 200));
  return { ms, 'tasks over 50 ms': durations.join(', ') || 'none' };
}

export async function benchResults(open) {
  const table = {};
  for (const count of [30, 300]) {
    const lines = Array.from({ length: count }, (_, number) => lineOf(`Pupil ${number}`, 'wwwww'));
    const page = await open();
    await page.goto(new URL(`/dist/results.html${pages.formatSet(READY_SET)}`, page.url()).href);
    table[`checking ${count} answers to the ready set`] = await page.evaluate(
      timePaste,
      lines.join('\n'),
      count,
    );
  }
  console.table(table);
}
