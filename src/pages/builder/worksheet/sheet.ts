import { html, nothing, type TemplateResult } from 'lit';
import { paletteOf } from '../../../engine/rules/board.js';
import type { Translator } from '../../../view/text/translator.js';
import type { Look } from '../../../picture/tiles.js';
import { lookOf } from '../colors.js';
import { titleOf, type SolvedDesign } from '../design.js';
import { paperBoard, paperTile } from './drawing.js';
import { layoutOf } from './layout.js';
import type { Question } from './questions.js';
import { textsIn, type Texts } from './texts.js';

/** A title with more characters than this is set smaller. */
const SHORT_TITLE = 40;

interface Sheet {
  readonly t: Translator;
  readonly texts: Texts;
  readonly look: Look;
  readonly learnerId: string;
  readonly questions: readonly Question[];
}

/** The questions, and then the key on a page of its own. */
export function worksheet(
  design: SolvedDesign,
  questions: readonly Question[],
  learnerId: string,
): TemplateResult {
  const look = lookOf(design);
  const { t } = look;
  const texts = textsIn(design.lang);
  const sheet = { t, texts, look, learnerId, questions };
  const title = titleOf(design);

  return html`
    <section class="questions" lang=${design.lang}>
      ${heading(title)}
      <div class="byline">
        <span class="name">${t('labelled', { name: texts.name, value: '' })}</span>
        ${idLabel(sheet)}
      </div>
      <p>${texts.goal} ${t('moveRule')} <b>${texts[look.symbols]}</b></p>
      ${colorKey(sheet)}
      <div class="columns">${questions.map((each, at) => question(sheet, each, at))}</div>
    </section>
    <section class="key" lang=${design.lang}>
      ${heading(t('labelled', { name: texts.key, value: title }))}
      <div class="byline"><span>${texts.anyRoute}</span> ${idLabel(sheet)}</div>
      ${questions.map((each, at) => answer(sheet, each, at))}
    </section>
  `;
}

function heading(text: string): TemplateResult {
  return html`<h1 class=${text.length > SHORT_TITLE ? 'long' : ''}><bdi>${text}</bdi></h1>`;
}

function idLabel({ t, texts, learnerId }: Sheet): TemplateResult | typeof nothing {
  if (!learnerId) return nothing;
  const label = t('labelled', { name: texts.id, value: '' });
  return html`<span class="id">${label}<bdi>${learnerId}</bdi></span>`;
}

/** A shape comes with its letter, which a child may find easier to write. */
function colorTile({ look }: Sheet, color: number): TemplateResult {
  const letter = look.symbols === 'shapes' ? html`<b>${look.t.letter(color)}</b>` : nothing;
  return html`${paperTile(color, look)}${letter}`;
}

function colorKey(sheet: Sheet): TemplateResult {
  const colors = new Set(sheet.questions.flatMap(({ board }) => paletteOf(board)));
  const entries = [...colors]
    .sort((a, b) => a - b)
    .map((color) => html`<li>${colorTile(sheet, color)}<span>${sheet.t.color(color)}</span></li>`);
  return html`<ul class="color-key">
    ${entries}
  </ul>`;
}

function movesText({ t }: Sheet, count: number): string {
  return `${t.number(count)} ${t('movesMade', { count })}`;
}

function caption(sheet: Sheet, index: number, limit: number): TemplateResult {
  return html`
    <div class="caption">
      <h2>${sheet.texts.puzzle(index + 1)}</h2>
      <span>${sheet.texts.atMost(movesText(sheet, limit))}</span>
    </div>
  `;
}

function question(sheet: Sheet, question: Question, index: number): TemplateResult {
  const { width, spare, tile, box, boxes, boxesInRow } = layoutOf(question, sheet.questions.length);
  return html`
    <div class="question" style=${`width:${width}mm;--spare:${spare}mm`}>
      ${caption(sheet, index, question.limit)} ${paperBoard(question.board, sheet.look, tile)}
      <div class="boxes" style=${`--box:${box}mm;--in-row:${Math.min(boxes, boxesInRow)}`}>
        ${Array.from({ length: boxes }, () => html`<span></span>`)}
      </div>
      ${boxes < question.limit ? html`<p>${sheet.texts.moreBoxes}</p>` : nothing}
    </div>
  `;
}

function answer(sheet: Sheet, { route, limit }: Question, index: number): TemplateResult {
  return html`
    <div class="answer">
      ${caption(sheet, index, limit)}
      <div class="route">
        ${route.map((color) => html`<span class="move">${colorTile(sheet, color)}</span>`)}
        <span class="count">${movesText(sheet, route.length)}</span>
      </div>
    </div>
  `;
}
