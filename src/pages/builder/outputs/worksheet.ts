import { html, nothing, render, type TemplateResult } from 'lit';
import { paletteOf, toRows } from '../../../engine/board.js';
import { solve } from '../../../engine/index.js';
import { limitWithSlack } from '../../../engine/settings.js';
import { COLORS } from '../../../view/colors.js';
import type { Translator } from '../../../view/text/translator.js';
import { textsIn } from '../../assignment/texts.js';
import { titleOf, withBoards, type SolvedDesign, type SolvedPuzzle } from '../design.js';
import { colorKey, translatorFor } from './picture.js';

/** Draws the worksheet where only a printer sees it, and prints. */
export function printWorksheet(design: SolvedDesign, learnerId: string): void {
  const sheet = document.getElementById('worksheet')!;
  sheet.lang = design.lang;
  render(worksheet(forLearner(design, learnerId), learnerId.trim()), sheet);
  print();
}

function forLearner(design: SolvedDesign, learnerId: string): SolvedDesign {
  const puzzles = withBoards(design, learnerId).puzzles.map(({ board }, index) => {
    const puzzle = design.puzzles[index];
    if (puzzle.kind !== 'drawn') return puzzle;
    const route = solve(board).moves;
    return { ...puzzle, board, route, limit: limitWithSlack(route.length, puzzle.slack) };
  });
  return { ...design, puzzles };
}

function worksheet(design: SolvedDesign, learnerId: string): TemplateResult {
  const t = translatorFor(design);
  const texts = textsIn(design.lang);
  const { puzzles } = design;
  const colors = [...new Set(puzzles.flatMap(({ board }) => paletteOf(board)))].sort();
  const name = t('labelled', { name: texts.name, value: '' });
  const nameLine = html`<p class="name">${name} <bdi>${learnerId}</bdi></p>`;

  return html`
    <section class="questions">
      <h1>${titleOf(design)}</h1>
      ${nameLine}
      <p>${t('moveRule')} ${texts.writeMoves}</p>
      <p>${colorKey(t, colors)}</p>
      <div class="sheet-puzzles">
        ${puzzles.map((puzzle, index) => question(t, texts.puzzle(index + 1), puzzle))}
      </div>
    </section>
    <section class="key">
      <h1>${t('labelled', { name: texts.key, value: titleOf(design) })}</h1>
      ${learnerId ? nameLine : nothing}
      <p>${texts.anyRoute}</p>
      ${puzzles.map(
        ({ route }, index) => html`
          <h2>${texts.puzzle(index + 1)}</h2>
          <p>${route.map(t.letter).join(' ')} (${route.length})</p>
        `,
      )}
    </section>
  `;
}

/** Letters and lines carry everything. The tints are light enough to print as pale greys. */
function question(t: Translator, name: string, { board, limit }: SolvedPuzzle): TemplateResult {
  const span = Math.max(board.width, board.height);
  const cells = board.tiles.map(
    (color) => html`<td .style=${`background:${COLORS[color][0]}40`}>${t.letter(color)}</td>`,
  );
  return html`
    <div class="question ${span > 12 ? 'large' : ''}" .style=${`--span:${span}`}>
      <h2>${name}</h2>
      <p>${t('goal', { count: limit })}</p>
      <table>
        ${toRows(cells, board.width).map(
          (row) =>
            html`<tr>
              ${row}
            </tr>`,
        )}
      </table>
      <div class="boxes">${Array.from({ length: limit }, () => html`<span></span>`)}</div>
    </div>
  `;
}
