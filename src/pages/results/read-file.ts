import { unzipSync, type UnzipFileInfo } from 'fflate';
import { PuzzleError } from '../../engine/puzzle-error.js';

export const MOST_CHARACTERS = 10_000_000;
export const TOO_LONG =
  'That is over 10 MB, which is more than this page reads at once. Nothing was added.';
const NO_TEXT =
  'That is a workbook or a document, and not text. Save it as CSV, or copy its cells and paste them here.';

const refusal = (message: string): PuzzleError => new PuzzleError('unreadable', message);

/** Takes a text file, or a zip with a CSV in it. */
export async function textIn(file: File): Promise<string> {
  if (file.size > MOST_CHARACTERS) throw refusal(TOO_LONG);
  const text = await read(file);
  return text.startsWith('PK\u0003\u0004') ? read(tablesIn(await file.arrayBuffer())) : text;
}

/** Unlike `file.text()`, a reader knows the UTF-16 that Excel saves. */
function read(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('That could not be read.'));
    reader.readAsText(file);
  });
}

function tablesIn(zip: ArrayBuffer): Blob {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean =>
    /\.[ct]sv$/i.test(name) && (size += originalSize) <= MOST_CHARACTERS;
  let tables: Uint8Array[];
  try {
    tables = Object.values(unzipSync(new Uint8Array(zip), { filter }));
  } catch {
    throw refusal('That is a damaged zip.');
  }
  if (size > MOST_CHARACTERS) throw refusal(TOO_LONG);
  if (tables.length === 0) throw refusal(NO_TEXT);
  return new Blob(tables.flatMap((bytes) => [bytes.slice(), '\n']));
}
