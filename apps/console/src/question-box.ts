import { html, nothing } from "lit-html";
import type { Completion } from "#answering";
import { call, withQuery } from "./api.js";
import { onSubmit, redraw } from "./remote.js";

let completions: readonly Completion[] = [];
let chosen = -1;
/** The text before the caret that the completions are for. */
let typed: string | undefined;

export const questionField = (): HTMLInputElement => document.getElementById("question") as HTMLInputElement;

function offer(found: readonly Completion[]): void {
  [completions, chosen] = [found, -1];
  redraw();
}

function dismiss(): void {
  typed = undefined;
  offer([]);
}

async function lookUp(event: Event): Promise<void> {
  // While Chinese is being composed, the field holds its spelling in letters.
  if (event instanceof InputEvent && event.isComposing) return;
  const { value, selectionStart } = questionField();
  const text = (typed = value.slice(0, selectionStart ?? undefined));
  const found = await call<{ completions: Completion[] }>("GET", withQuery("/completions", { text })).catch(
    () => undefined,
  );
  if (typed === text) offer(found?.completions.filter(({ start, name }) => name !== text.slice(start).trim()) ?? []);
}

function accept({ start, name }: Completion): void {
  questionField().setRangeText(name, start, typed?.length ?? start, "end");
  dismiss();
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing || completions.length === 0) return;
  const picked = completions[chosen];
  if (event.key === "ArrowDown") chosen = (chosen + 1) % completions.length;
  else if (event.key === "ArrowUp") chosen = (chosen < 1 ? completions.length : chosen) - 1;
  else if (event.key === "Escape") dismiss();
  else if (picked && (event.key === "Enter" || event.key === "Tab")) accept(picked);
  else return;
  event.preventDefault();
  redraw();
}

export function questionBox(ask: (text: string) => void): unknown {
  const options = completions.map(
    (own, index) =>
      html`<li
        id="name-${index}"
        role="option"
        aria-selected=${index === chosen}
        @mousedown=${(event: Event) => (event.preventDefault(), accept(own))}
      >
        ${own.name} <span class="muted">${own.labels.join(", ")}</span>
      </li>`,
  );
  return html`<form class="ask" @submit=${onSubmit((text) => (dismiss(), ask(text)))}>
    <input
      id="question"
      role="combobox"
      aria-label="Question"
      aria-controls="names"
      aria-expanded=${options.length > 0}
      aria-activedescendant=${chosen < 0 ? nothing : `name-${chosen}`}
      placeholder="Ask in English or 中文"
      autocomplete="off"
      autofocus
      @input=${lookUp}
      @compositionend=${lookUp}
      @keydown=${onKey}
      @blur=${() => setTimeout(dismiss)}
    />
    <button class="primary">Ask</button>
    <ul id="names" role="listbox" aria-label="Names" ?hidden=${options.length === 0}>
      ${options}
    </ul>
  </form>`;
}
