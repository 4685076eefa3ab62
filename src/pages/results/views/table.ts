import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { readGameId } from '../../../engine/notation/game-id.js';
import type { PuzzleSet } from '../../assignment/assignment.js';
import { isPlayed } from '../../assignment/attempt.js';
import type { Result } from '../../assignment/progress.js';
import { icon } from '../../shared/icons.js';
import type { Flagged } from '../check-line.js';
import { textOfLine } from '../find-lines.js';
import {
  isFlagged,
  learnersIn,
  median,
  notesOn,
  outcomeOf,
  type Column,
  type LearnerRow,
  type Row,
} from '../rows.js';
import type { Look, ViewState } from '../view-state.js';

/** Nothing is told by color alone. */
const MARKS = { Won: ['won', '✓'], 'Not won': ['tried', '✕'], 'Not opened': ['unopened', '–'] };

/** @param shown The rows that have been drawn so far, in order. */
export function table(
  set: PuzzleSet,
  rows: readonly Row[],
  shown: readonly Row[],
  view: ViewState,
  look: Look,
): TemplateResult {
  const { chosen } = view;
  const drawRow = (row: Row): unknown => {
    const puzzle = row === chosen?.row ? chosen.puzzle : null;
    return guard([row, puzzle], () =>
      isFlagged(row) ? flaggedRow(row, set.puzzles.length) : learnerRow(row, puzzle, look),
    );
  };
  const heading = (column: Column, name: string): TemplateResult =>
    sortingHeading(column, name, view, look);

  return html`
    <div class="scroller" role="region" aria-label="The class’s results" tabindex="0">
      <table .style="--puzzles:${set.puzzles.length}">
        <thead>
          <tr>
            ${heading('name', 'Name')}
            ${set.puzzles.map((_, index) => heading(index, `Puzzle ${index + 1}`))}
            ${heading('score', 'Score')}
            <th scope="col">Done</th>
          </tr>
        </thead>
        <tbody class="summary">
          ${guard([rows], () => summary(set, learnersIn(rows)))}
        </tbody>
        <tbody>
          ${repeat(shown, (row) => row, drawRow)}
        </tbody>
      </table>
    </div>
  `;
}

export function key(): TemplateResult {
  const entries = Object.entries(MARKS).map(
    ([name, [kind, mark]]) =>
      html`<span><i class="mark ${kind}" aria-hidden="true">${mark}</i> ${name}</span>`,
  );
  return html`<p class="key">${entries} <span>Numbers are moves tried.</span></p>`;
}

function sortingHeading(
  column: Column,
  name: string,
  { order }: ViewState,
  look: Look,
): TemplateResult {
  const isSorted = order.column === column;
  const isDescending = isSorted ? !order.isDescending : column !== 'name';
  return html`
    <th
      scope="col"
      aria-sort=${isSorted ? (order.isDescending ? 'descending' : 'ascending') : nothing}
    >
      <button @click=${() => look({ order: { column, isDescending } })}>${name}</button>
    </th>
  `;
}

/** A median counts only those who opened the puzzle. */
function summary({ puzzles }: PuzzleSet, learners: readonly LearnerRow[]): TemplateResult {
  const cells = puzzles.map((puzzle, index) => {
    const results = learners.map(({ results }) => results[index]);
    const wins = results.filter(({ isWon }) => isWon).length;
    const tried = results
      .map(({ attempt }) => attempt)
      .filter(isPlayed)
      .map(({ tried }) => tried);
    return html`
      <td>
        <div class="card">
          <small>${describePuzzle(puzzle)}</small>
          <span><b>${wins}</b> of ${learners.length} won</span>
          <i class="share" .style="--won:${wins / (learners.length || 1)}"></i>
          <small>Median ${median(tried) ?? '–'} tried</small>
        </div>
      </td>
    `;
  });
  const done = learners.filter(({ isDone }) => isDone).length;
  return html`
    <tr>
      <th scope="row">The class</th>
      ${cells}
      <td><small>Median</small> <b>${median(learners.map(({ score }) => score)) ?? '–'}</b></td>
      <td><b>${done}</b> <small>of ${learners.length}</small></td>
    </tr>
  `;
}

function describePuzzle(puzzle: PuzzleSet['puzzles'][number]): string {
  if (typeof puzzle !== 'string') return `${puzzle.width}×${puzzle.height} ${puzzle.difficulty}`;
  const { width, height } = readGameId(puzzle)!.board;
  return `${width}×${height}`;
}

function learnerRow(row: LearnerRow, chosen: number | null, look: Look): TemplateResult {
  const cell = (result: Result, puzzle: number): TemplateResult => {
    const outcome = outcomeOf(result);
    const [kind, mark] = MARKS[outcome];
    const tried = outcome === 'Not opened' ? '' : ` ${result.attempt.tried}`;
    return html`<td>
      <button
        class="mark ${kind}"
        aria-label="${outcome}${tried && `,${tried} moves tried`}"
        aria-current=${puzzle === chosen}
        .textContent=${mark + tried}
        @click=${() => look({ chosen: { row, puzzle } })}
      ></button>
    </td>`;
  };
  return html`
    <tr>
      <th scope="row">
        <bdi>${row.name}</bdi>${notesOn(row).map((note) => html` <small>${note}</small>`)}
      </th>
      ${row.results.map(cell)}
      <td>${row.score}</td>
      <td class=${row.isDone ? '' : 'not-yet'}>${row.isDone ? 'Yes' : 'Not yet'}</td>
    </tr>
  `;
}

function flaggedRow({ name, cause, detail, line }: Flagged, puzzles: number): TemplateResult {
  return html`
    <tr class="flagged">
      <th scope="row"><bdi>${name || 'No name'}</bdi></th>
      <td colspan=${puzzles + 2}>
        <details>
          <summary>
            ${icon('warning')} <span><b>${cause}</b> ${detail}</span> <u>See the line</u>
          </summary>
          <code>${textOfLine(line)}</code>
        </details>
      </td>
    </tr>
  `;
}
