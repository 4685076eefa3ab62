// What a class link shows before the game: who is playing, or that the link is no good.
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { finishInSlices } from '../../../engine/pausable.js';
import type { PuzzleError } from '../../../engine/puzzle-error.js';
import { countOnce } from '../../shared/count-once.js';
import { icon } from '../../shared/icons.js';
import { askingButton } from '../asking-button.js';
import type { PuzzleSet } from '../assignment.js';
import { puzzlesFor } from '../draw-puzzle.js';
import { fittedTo, NO_PROGRESS, resultsOf, winsIn, type Results } from '../progress.js';
import type { Texts } from '../texts.js';
import { marks } from './marks.js';
import { idOfName, LONGEST_NAME, tidyName } from './name.js';
import { Roster } from './roster.js';
import { classTextsIn } from './texts.js';

const main = (): HTMLElement => document.querySelector('main')!;

function show(lead: string, content: unknown): void {
  document.body.className = 'welcome';
  render(
    html`<p class="lead">${lead}</p>
      <div class="entrance">${content}</div>`,
    main(),
  );
}

/** Its set's language is lost with it, so this is in the browser's. */
export function showBadLink({ code }: PuzzleError): void {
  const words = classTextsIn(navigator.language.slice(0, 2));
  document.documentElement.lang = words.lang;
  const title = { 'no-set': words.noSet, 'later-set': words.laterSet }[code] ?? words.damaged;
  show(
    '',
    html`<h2>${title}</h2>
      <p>${words.askAgain}</p>`,
  );
}

export function askForName(set: PuzzleSet, texts: Texts, onName: (name: string) => void): void {
  const words = classTextsIn(set.lang);
  const roster = new Roster(set.code);
  const progress = new Map<string, Results>();
  let isNewcomer = false;
  let refusal = '';
  let hasEntered = false;

  function draw(): void {
    if (hasEntered) return;
    const [latest, ...others] = roster.names;
    const content = latest && !isNewcomer ? welcomeBack(latest, others) : nameForm(latest);
    show(words.summary(set.puzzles.length, set.winsNeeded), content);
  }

  function turnPage(): void {
    countOnce();
    draw();
    main().querySelector<HTMLElement>('input, .gold')!.focus();
    void findProgress();
  }

  async function findProgress(): Promise<void> {
    const [name] = roster.names;
    if (!name) return;
    const puzzles = await finishInSlices(puzzlesFor(set, idOfName(name)), {});
    const stored = roster.recordOf(name).read()?.progress ?? NO_PROGRESS;
    progress.set(name, resultsOf(fittedTo(stored, puzzles), puzzles));
    draw();
  }

  function enter(name: string): void {
    countOnce();
    hasEntered = true;
    document.body.className = 'in-class';
    render(nothing, main());
    onName(name);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const field = main().querySelector('input')!;
    const name = tidyName(field.value);
    if (!idOfName(name)) refusal = words.needsName;
    else if ([...name].length > LONGEST_NAME) refusal = words.tooLong(LONGEST_NAME);
    else return enter(name);
    draw();
    field.focus();
  }

  function nameForm(latest?: string): TemplateResult {
    return html`
      <form @submit=${submit}>
        <h2><label for="name">${words.typeName}</label></h2>
        <input
          id="name"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          aria-describedby="name-help"
          aria-invalid=${refusal !== ''}
        />
        <p
          id="name-help"
          class=${refusal ? 'refusal' : ''}
          aria-live="polite"
          .textContent=${refusal || words.nameHelp}
        ></p>
        <button class="pill gold">${words.start}</button>
      </form>
      ${latest ? continueButton(latest) : nothing}
      <p class="footnote">${icon('lock')} ${words.noAccount}</p>
    `;
  }

  function welcomeBack(name: string, others: readonly string[]): TemplateResult {
    const results = progress.get(name);
    const toNameForm = (): void => {
      isNewcomer = true;
      turnPage();
    };
    return html`
      <h2>${words.welcomeBack}</h2>
      <div class="standing">
        <b dir="auto" .textContent=${name}></b>
        <span .textContent=${results ? texts.wins(winsIn(results), results.length) : ''}></span>
        ${marks(results ?? set.puzzles.map(() => null))}
      </div>
      <button
        class="pill gold"
        .textContent=${words.continueAs(name)}
        @click=${() => enter(name)}
      ></button>
      <button class="pill" @click=${toNameForm}>${words.someoneElse}</button>
      <details class="names">
        <summary>${words.namesHere}</summary>
        <ul>
          ${[name, ...others].map((each, index) => keyed(each, nameRow(each, index)))}
        </ul>
      </details>
      <p class="footnote">${words.workIsKept}</p>
    `;
  }

  function nameRow(name: string, index: number): TemplateResult {
    const forget = askingButton({
      id: `forget-${index}`,
      label: words.forget(name),
      isOffered: true,
      question: words.askForget(name),
      risk: words.forgetRisk,
      no: words.keepIt,
      yes: words.forget(name),
      onYes: () => {
        roster.forget(name);
        turnPage();
      },
    });
    return html`<li>${continueButton(name)} ${forget}</li>`;
  }

  function continueButton(name: string): TemplateResult {
    return html`<button
      class="pill"
      .textContent=${words.continueAs(name)}
      @click=${() => enter(name)}
    ></button>`;
  }

  draw();
  void findProgress();
}
