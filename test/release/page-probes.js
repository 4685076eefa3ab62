// What an author and a learner get from an address of the builder. As in widget-probes.js, a probe
// may follow a new design, but must go on asking the same question.
import { readFileSync } from 'node:fs';
import { openBuilder } from '../support/author.js';
import { attend, prepared, turnTo } from '../support/course.js';
import { server } from '../support/site.js';
import { fillStorage, runIn } from './widget-probes.js';

export const settingsOf = (page) =>
  page.evaluate(() => ({
    lang: document.documentElement.lang,
    isDark: getComputedStyle(document.documentElement).colorScheme === 'dark',
    isLight: getComputedStyle(document.documentElement).colorScheme === 'light',
  }));

/** The run on the screen, and then each puzzle's. */
async function runsIn(frame, count) {
  const shown = await runIn(frame);
  if (count === 1) return { shown };
  const all = [];
  for (let number = 1; number <= count; number++) {
    await turnTo(frame, number);
    all.push(await runIn(frame));
  }
  return { shown, all };
}

/** Opens the builder, downloads its page, and serves that. */
export async function publishPage(fragment) {
  const author = await openBuilder(`${server.origin}/dist/builder.html${fragment}`);
  await runIn(author.page);
  const file = await author.download('Download the page');
  return { author, url: server.add('/puzzle.html', readFileSync(file)) };
}

/** What a reader finds at `url`, in a browser that holds `stored`. */
export async function pageOpened(page, url, { count, stored }) {
  await page.goto(url);
  await fillStorage(page, stored);
  await page.reload();
  // An assignment takes up its stored runs once all of its puzzles are drawn.
  if (await page.$('#assignment')) await prepared(page);
  return { title: await page.title(), ...(await settingsOf(page)), ...(await runsIn(page, count)) };
}

/** Each row of a course's report: its board, result, route and counts, however it words them. */
export function evidenceIn(record) {
  const responses = Object.keys(record).filter((name) => name.endsWith('student_response'));
  return responses.map((name) => [
    record[name.replace('student_response', 'result')],
    ...[/\d+x\d+:[\d,]+/, /route \d+/, /tried \d+/, /strikes \d+/].map(
      (part) => part.exec(record[name])?.[0],
    ),
  ]);
}

/**
 * What a learner finds in a course, and what the course holds once they have seen each puzzle. The
 * report's rows are left out of what it starts with, so they must come from the saved data.
 */
export async function courseOpened(url, { learner, count, stored }) {
  const kept = Object.entries(stored).filter(([name]) => !name.startsWith('cmi.interactions'));
  const visit = await attend(url, { learner }, { record: Object.fromEntries(kept) });
  const runs = await runsIn(visit.frame(), count);
  return {
    ...runs,
    score: (await visit.grade())[1],
    isHandedIn: !!(await visit.frame().$('#hand-in[aria-disabled=true]')),
    evidence: evidenceIn(await visit.stored()),
  };
}
