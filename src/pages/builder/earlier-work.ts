// Reads what the builder has published, in any release, back into the address of its design.
import { strFromU8, unzipSync } from 'fflate';
import { seededBoard } from '../../engine/generate/seeded-board.js';
import { gameIdOf, readGameId } from '../../engine/notation/game-id.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { readPalette } from '../../engine/settings/palette.js';
import {
  isDaily,
  isFigureMode,
  localDate,
  readRecipe,
  readSettings,
  SETTING_NAMES,
} from '../../engine/settings/settings.js';
import { sceneOf } from '../../picture/scene.js';
import {
  UNTITLED,
  type Assignment,
  type DrawnPuzzle,
  type PuzzleSet,
} from '../assignment/assignment.js';
import { checkedSet, readSet, SET_OPENING } from '../assignment/set-address.js';
import type { Design } from './design.js';
import { markAt } from './figure.js';

/** Many times the size of any page that the builder has made. */
const MOST_BYTES = 5_000_000;

type Fields = Record<string, string | number | boolean | null | undefined>;

const refusal = (message: string): PuzzleError => new PuzzleError('not-ours', message);

/** Takes a class link, its results page, a link to one puzzle, or a bookmark of the builder. */
export function addressFromLink(link: string): string {
  const [, query = '', hash = ''] = /(\?[^#]*)?(#.*)?$/s.exec(link.trim())!;
  if (hash.startsWith(SET_OPENING)) return addressOfSet(readSet(hash), { destination: 'class' });
  if (/[#&](v|board)=/.test(hash)) return hash;
  const parameters = Object.fromEntries(new URLSearchParams(query));
  if (parameters.board || parameters.seed || isFigureMode(parameters.mode))
    return addressOfPuzzle(parameters, parameters);
  // A mail service wraps a link in one of its own.
  const wrapped = Object.values(parameters).find((value) => /^https?:/.test(value));
  if (wrapped) return addressFromLink(wrapped);
  throw refusal(
    'That link holds no puzzle. If it leads to a page that you downloaded, choose that file.',
  );
}

/** Takes a downloaded page or a SCORM zip. */
export async function addressFromFile(file: File): Promise<string> {
  if (file.size > MOST_BYTES)
    throw refusal(`“${file.name}” is over 5 MB, and so is not from the builder.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = strFromU8(bytes.subarray(0, 2)) === 'PK';
  const page = new DOMParser().parseFromString(
    strFromU8(isZip ? pageIn(bytes, file.name) : bytes),
    'text/html',
  );
  const { lang, style } = page.documentElement;
  const look = { title: page.title, lang, theme: style.colorScheme };

  const assignment = page.getElementById('assignment')?.textContent;
  if (assignment) return addressOfAssignment(assignment, look, file.name);
  const game = page.querySelector('body > main > flood-it-5x5:is([board], [seed])');
  if (!game)
    throw refusal(
      `“${file.name}” holds no puzzle from the builder. Choose a page or a SCORM zip that it made.`,
    );
  const attributes = Object.fromEntries(
    [...game.attributes].map(({ name, value }) => [name, value]),
  );
  return addressOfPuzzle(attributes, { ...look, destination: isZip ? 'course' : 'site' });
}

/** A course system, or a Mac, may have zipped it again inside a folder. */
function pageIn(zip: Uint8Array, name: string): Uint8Array {
  let pages: Uint8Array[];
  try {
    const filter = (file: { name: string; originalSize: number }): boolean =>
      /^([^/]+\/)?index\.html$/.test(file.name) && file.originalSize <= MOST_BYTES;
    pages = Object.values(unzipSync(zip, { filter }));
  } catch {
    throw refusal(`“${name}” is a damaged zip.`);
  }
  if (pages.length === 0)
    throw refusal(`“${name}” is no SCORM zip from the builder: it has no index.html.`);
  return pages[0];
}

/** Earlier releases wrote fewer fields. */
function addressOfAssignment(json: string, look: object, fileName: string): string {
  let set: PuzzleSet & Partial<Assignment>;
  try {
    const given = JSON.parse(json) as Assignment;
    const puzzles = given.puzzles.map((each, at) =>
      typeof each === 'string' ? each : { ...each, number: each.number ?? at + 1 },
    );
    set = checkedSet({
      code: '',
      symbols: 'letters',
      palette: '',
      winsNeeded: puzzles.length,
      ...look,
      ...(given as object),
      puzzles,
    });
  } catch {
    throw refusal(`The puzzles in “${fileName}” are damaged.`);
  }
  const destinations: Record<string, Design['destination']> = { course: 'course', class: 'class' };
  return addressOfSet(set, {
    doneStatus: set.doneStatus,
    destination: destinations[set.keeper ?? 'class'] ?? 'site',
  });
}

function addressOfSet(set: PuzzleSet, more: Fields): string {
  const { code, draw, title, lang, theme, mode, symbols, palette, winsNeeded, puzzles } = set;
  const fields = puzzles.flatMap((puzzle, index) =>
    Object.entries(typeof puzzle === 'string' ? fixedFields(puzzle) : drawnFields(puzzle)).map(
      ([name, value]) => [index ? `${index + 1}.${name}` : name, value] as const,
    ),
  );
  const doneAt = winsNeeded < puzzles.length && winsNeeded;
  const settings = { title, lang, theme, mode, symbols, doneAt, ...more };
  // With no code it is read as an older address, and so gets the code that its bookmark would.
  return address(
    { ...(code && { v: 2, code, end: 1 }), draw, ...Object.fromEntries(fields), ...settings },
    palette,
  );
}

function addressOfPuzzle(
  attributes: Record<string, string | undefined>,
  { title, lang, theme, destination }: Fields,
): string {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, attributes[name]]));
  const request = readSettings(settings, localDate());
  const recipe = readRecipe(settings, localDate());
  const isOfDay = isDaily(settings.seed ?? '');
  const puzzle = {
    ...fixedFields(gameIdOf(request)),
    ...(recipe && { colors: recipe.colors, difficulty: recipe.difficulty }),
    ...(isOfDay ? { daily: true } : { seed: recipe?.seed, awaitedSeed: recipe?.seed }),
    slack: 'slack' in request && request.slack,
  };
  const figure =
    'moves' in request && figureFields({ ...attributes, lang: String(lang) }, request.mode);
  const persist = !/^(false|0|undefined)$/i.test(String(attributes.persist));
  const { symbols, palette = '' } = attributes;
  return address(
    {
      ...puzzle,
      ...(figure || { mode: request.mode }),
      persist,
      symbols,
      title,
      lang,
      theme,
      destination,
    },
    palette,
  );
}

function figureFields(attributes: Record<string, string | undefined>, shownAs: string): Fields {
  const { board, moves, step, highlight } = sceneOf(attributes);
  const marks = [...highlight].map((tile) => markAt(board, tile));
  return {
    ...fixedFields(gameIdOf({ board })),
    daily: false,
    isFigure: true,
    shownAs,
    opensAfter: shownAs === 'replay' && step,
    moves: String(moves),
    marks: String(marks),
  };
}

/** The builder turns the limit into extra moves once it has found the optimum. */
function fixedFields(id: string): Fields {
  const { board, limit } = readGameId(id)!;
  return { board: gameIdOf({ board }), colors: new Set(board.tiles).size, pastedLimit: limit };
}

function drawnFields({ width, height, colors, difficulty, number, slack }: DrawnPuzzle): Fields {
  const board = gameIdOf({ board: seededBoard('', width, height, colors) });
  return { board, drawn: true, number, colors, difficulty, slack };
}

function address(fields: Fields, palette: string): string {
  const colors = readPalette(palette).flatMap(({ name, fill }, color) => [
    [`name${color}`, name],
    [`fill${color}`, fill?.slice(1)],
  ]);
  const given = [
    ...Object.entries({ ...fields, title: fields.title !== UNTITLED && fields.title }),
    ...colors,
  ];
  return `#${new URLSearchParams(given.filter(([, value]) => value).map(([name, value]) => [String(name), String(value)]))}`;
}
