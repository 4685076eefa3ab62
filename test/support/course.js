// Publishes a zip, and takes it as a learner does.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { openBuilder } from './author.js';
import { MISS } from './boards.js';
import { clickPart, clickRoute, host, newPage, server, stateOf, textOf, winBy } from './site.js';

const packages = [];

/** Downloads a zip from the builder, unpacks it onto the server, and returns what it launches. */
async function publishAnew(design, fragment) {
  const author = await openBuilder(`${server.origin}/dist/builder.html${fragment}`);
  await design?.(author);
  const files = unzipSync(readFileSync(await author.download('Download the SCORM zip')));
  const folder = `/package-${packages.length + 1}/`;
  for (const [name, bytes] of Object.entries(files)) server.add(folder + name, bytes);
  const manifest = strFromU8(files['imsmanifest.xml']);
  return (
    server.origin +
    folder +
    /type="webcontent" adlcp:scormtype="sco" href="(.+?)"/.exec(manifest)[1]
  );
}

/** The package for a builder's address and what the author does there. Tests share a package. */
export async function publish(design, fragment = '') {
  const known = packages.find((each) => each.design === design && each.fragment === fragment);
  if (known) return known.url;
  const url = await publishAnew(design, fragment);
  packages.push({ design, fragment, url });
  return url;
}

export const useReadySet = (author) => author.press('Use the ready set');

/** Opens the package in the stand-in course system, in Moodle's frame. */
export async function attend(url, habits = {}, { record, context } = {}) {
  const page = await (context?.newPage() ?? newPage());
  const start = `startCourse(${JSON.stringify(habits).replaceAll('<', '\\u003c')})`;
  if (record) {
    await page.goto(host(''));
    await page.evaluate((record) => (localStorage.server = JSON.stringify(record)), record);
  }
  await page.goto(
    host(`<meta charset="utf-8"><script src="/test/support/stand-in-course.js"></script>
      <script>start = () => ${start}; ${habits.isLate ? '' : 'start()'}</script>
      <iframe width="714" height="666" src="${url}"></iframe>`),
  );
  const frame = () => page.frames()[1];
  const stored = () => page.evaluate('JSON.parse(localStorage.server ?? "{}")');
  return {
    page,
    frame,
    stored,
    grade: () => stored().then((all) => [all['cmi.core.lesson_status'], all['cmi.core.score.raw']]),
    failCommits: (count) => page.evaluate((count) => (window.commitsToFail = count), count),
  };
}

export const notice = (frame) => textOf(frame, '[role=alert]');
export const noticeClears = (frame) => frame.waitForSelector('[role=alert]:empty');
export const turnTo = (frame, number) => frame.click(`nav button:nth-of-type(${number})`);

/** Returns the route. */
export async function win(frame) {
  const route = solve(parseBoard((await stateOf(frame)).puzzle)).moves.join('');
  await winBy(frame, route);
  return route;
}

export async function deadlock(frame) {
  await clickRoute(frame, MISS);
  await clickPart(frame, 'check');
  await clickPart(frame, 'check');
}
