import { html, nothing } from "lit-html";
import type { SourceSummary } from "#graph";
import { call } from "./api.js";
import { redraw, Remote } from "./remote.js";
import { isActive, upload, type Upload } from "./upload-files.js";

const MOST_SOURCES_SHOWN = 200;
const MOST_FAILURES_SHOWN = 10;

const sources = new Remote<{ sources: SourceSummary[] }>();
const change = new Remote<unknown>();
const uploads: Upload[] = [];
let filter = "";

const enter = (): void => void sources.load(call("GET", "/sources"));

function add(files: FileList | null | undefined): void {
  uploads.unshift(...Array.from(files ?? [], (file) => upload(file, enter)));
  redraw();
}

function onChoose({ target }: { target: HTMLInputElement }): void {
  add(target.files);
  target.value = "";
}

function remove(name: string): void {
  if (confirm(`Remove ${name}, and the facts that no other source states?`)) {
    void change.load(call("DELETE", `/sources/${encodeURIComponent(name)}`)).then(enter);
  }
}

function jobView(job: NonNullable<Upload["job"]["value"]>): unknown {
  const { id, status, progress, activity, error, failures = [], result } = job;
  if (isActive(job)) {
    return html`<div class="row">
        <progress
          class="grow"
          aria-label="Progress"
          max=${progress.total || nothing}
          value=${progress.total ? progress.done : nothing}
        ></progress>
        <button @click=${() => change.load(call("POST", `/jobs/${id}/cancel`))}>Cancel</button>
      </div>
      <span class="muted">${activity ?? status}</span>`;
  }
  const [loaded] = (result as { sources: SourceSummary[] } | undefined)?.sources ?? [];
  return html`${loaded ? html`<div role="status">Loaded ${loaded.facts.toLocaleString()} facts. <a href="#ask">Ask about them</a>.</div>` : nothing}
  ${status === "done" ? nothing : html`<div class="error">${error ?? "Cancelled."}</div>`}
  ${failures.slice(0, MOST_FAILURES_SHOWN).map(({ line, cause }) => html`<div class="error">${line ? `Line ${line} was skipped: ` : ""}${cause}</div>`)}`;
}

function sourcesView({ sources: all }: { sources: SourceSummary[] }): unknown {
  if (all.length === 0) return html`<p class="muted">There are no sources yet.</p>`;
  const found = all.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()));
  const items = found.slice(0, MOST_SOURCES_SHOWN).map(
    ({ name, facts, entities }) =>
      html`<li class="row">
        <span class="grow"
          >${name}<br /><span class="muted"
            >${facts.toLocaleString()} facts about ${entities.toLocaleString()} entities</span
          ></span
        >
        <button aria-label="Remove ${name}" ?disabled=${change.loading} @click=${() => remove(name)}>Remove</button>
      </li>`,
  );
  const onFilter = ({ target }: { target: HTMLInputElement }): void => ((filter = target.value), redraw());
  return html`${all.length > MOST_SOURCES_SHOWN || filter ? html`<p><input type="search" aria-label="Find a source" placeholder="Find a source" @input=${onFilter} /></p>` : nothing}
    <ul class="list">
      ${items}
    </ul>
    ${found.length > items.length ? html`<p class="muted">and ${found.length - items.length} more</p>` : nothing}`;
}

export const dataPage = {
  title: "Data",
  enter,
  view: (): unknown =>
    html`<label
        class="drop"
        @dragover=${(event: Event) => event.preventDefault()}
        @drop=${(event: DragEvent) => (event.preventDefault(), add(event.dataTransfer?.files))}
      >
        <strong>Drop files here, or choose them</strong><br />
        <span class="muted"
          >CSV, xlsx, JSON and RDF are imported. PDF, docx, Markdown, HTML and text are read for facts.</span
        >
        <input type="file" multiple @change=${onChoose} />
      </label>
      ${uploads.map(({ name, job }) => html`<section class="card"><strong>${name}</strong>${job.show(jobView)}</section>`)}
      <h2>Sources</h2>
      ${change.show(() => nothing)} ${sources.show(sourcesView)}`,
};
