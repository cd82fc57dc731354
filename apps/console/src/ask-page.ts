import { html, nothing } from "lit-html";
import type { Reading, Reply, TeachReport } from "#answering";
import { call } from "./api.js";
import { questionBox, questionField } from "./question-box.js";
import { readingView } from "./reading-view.js";
import { onSubmit, redraw, Remote } from "./remote.js";

const examples = new Remote<{ questions: string[] }>();
const status = new Remote<{ neo4j: { browserUrl?: string } | null }>();
const reply = new Remote<Reply>();
let lesson = new Remote<string>();
let chosen: Reading | undefined;

const send = (text: string): Promise<void> => reply.load(call("POST", "/query", JSON.stringify({ text })));

function ask(text: string): void {
  [chosen, lesson] = [undefined, new Remote()];
  questionField().value = text;
  document.querySelector<HTMLFormElement>("#correction")?.reset();
  void send(text);
}

async function teach(text: string, answer: string): Promise<string> {
  const { learnt, skipped } = await call<TeachReport>("POST", "/teach", `${text.replace(/\s/g, " ")}\t${answer}\n`);
  if (learnt === 0) throw new Error(`Nothing was learnt: ${skipped[0]?.cause}`);
  chosen = undefined;
  await send(text);
  return "Learnt. Questions like this one now follow the path to that answer.";
}

function correction({ text }: Reply): unknown {
  return html`<details>
    <summary>Correct it</summary>
    <form id="correction" @submit=${onSubmit((answer) => lesson.load(teach(text, answer)))}>
      <input aria-label="The right answer" placeholder="The right answer, as the graph has it; | between several" />
      <button>Teach</button>
    </form>
    ${lesson.show((words) => html`<p role="status">${words}</p>`)}
  </details>`;
}

function readings({ alternatives }: Reply): unknown {
  const buttons = alternatives.map((own) => {
    const about = `${own.entity?.name} (${own.entity?.labels.join(", ") || "no type"}), ${own.predicate}`;
    return html`<button aria-pressed=${own === chosen} @click=${() => ((chosen = own), redraw())}>
      ${about}: ${own.response || "no fact"}
    </button>`;
  });
  return buttons.length > 0 ? html`<div class="choices">${buttons}</div>` : nothing;
}

function replyView(own: Reply): unknown {
  const shown = chosen ?? (own.status === "answered" ? own : undefined);
  return html`<section class="card" aria-busy=${reply.loading}>
    ${
      shown
        ? readingView(shown, status.value?.neo4j?.browserUrl)
        : html`<h2>No answer</h2>
            <p>${own.reason}</p>`
    }
    ${readings(own)} ${own.entity || own.alternatives.length > 0 ? correction(own) : nothing}
  </section>`;
}

function examplesView({ questions }: { questions: string[] }): unknown {
  if (questions.length === 0)
    return html`<p>There is nothing to suggest yet. <a href="#data">Add a spreadsheet or a document</a>.</p>`;
  return html`<div class="choices">
    ${questions.map((text) => html`<button @click=${() => ask(text)}>${text}</button>`)}
  </div>`;
}

export const askPage = {
  title: "Ask",
  enter(): void {
    // The graph may have changed since they were chosen.
    examples.value = undefined;
    void examples.load(call("GET", "/examples"));
    void status.load(call("GET", "/status"));
  },
  view: (): unknown =>
    html`${questionBox(ask)}
      <div aria-live="polite">${reply.show(replyView)}</div>
      ${examples.show(examplesView)}`,
};
