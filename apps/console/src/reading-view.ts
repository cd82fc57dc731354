import { html, nothing } from "lit-html";
import type { Reading } from "#answering";
import type { Evidence } from "#facts";

const MOST_NODES = 4;
const MOST_WITH_EVIDENCE = 10;

function pathPicture({ entity, predicate, answers, total }: Reading): unknown {
  const node = (text: unknown): unknown => html`<span class="node">${text}</span>`;
  const edges = predicate.split("/").map((step, index) => {
    const words = step.startsWith("^") ? `← ${step.slice(1)}` : `${step} →`;
    return html`${index > 0 ? node("…") : nothing}<span class="edge">${words}</span>`;
  });
  const ends = answers.slice(0, MOST_NODES).map(({ value }) => node(String(value)));
  return html`<figure class="path" aria-label="The path to the answer">
    ${node(entity?.name)}${edges}${ends}${total > ends.length ? html`<span class="muted">and ${total - ends.length} more</span>` : nothing}
  </figure>`;
}

function highlight(sentence: string, words: readonly string[]): unknown {
  const patterns = words.filter(Boolean).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return sentence
    .split(new RegExp(`(${patterns.join("|")})`, "i"))
    .map((part, index) => (index % 2 ? html`<mark>${part}</mark>` : part));
}

function evidenceList(evidence: readonly Evidence[], words: readonly string[]): unknown {
  const items = evidence
    .slice(0, MOST_WITH_EVIDENCE)
    .map(({ source, sheet, document, page, row, sentence, confidence }) => {
      const place = [
        source,
        sheet,
        document,
        page && `page ${page}`,
        row && `row ${row}`,
        confidence && `confidence ${confidence}`,
      ];
      return html`<li>
        ${sentence ? html`<blockquote>${highlight(sentence, words)}</blockquote>` : nothing}
        <span class="muted">${place.filter(Boolean).join(" · ")}</span>
      </li>`;
    });
  return html`<ul class="evidence">
    ${items}
  </ul>`;
}

function cypherView(cypher: string, browserUrl: string | undefined): unknown {
  const address = `${browserUrl}&cmd=edit&arg=${encodeURIComponent(cypher)}`;
  return html`<details>
    <summary>Cypher</summary>
    <pre tabindex="0">${cypher}</pre>
    ${browserUrl ? html`<a href=${address} target="_blank" rel="noreferrer">Open in Neo4j Browser</a>` : nothing}
  </details>`;
}

export function readingView(reading: Reading, browserUrl: string | undefined): unknown {
  const { entity, response, answers, standaloneCypher } = reading;
  const support = answers.slice(0, MOST_WITH_EVIDENCE).map(({ value, evidence, conflicts = [] }) => {
    const words = [String(value), entity?.name ?? ""];
    return [
      evidence.length > 0
        ? html`<h3>Evidence${answers.length > 1 ? ` for ${value}` : ""}</h3>
            ${evidenceList(evidence, words)}`
        : nothing,
      conflicts.map(
        (other) =>
          html`<h3>But elsewhere: ${String(other.value)}</h3>
            ${evidenceList(other.evidence, words)}`,
      ),
    ];
  });
  return html`<p class="response">${response || "No fact"}</p>
    ${pathPicture(reading)} ${support} ${standaloneCypher ? cypherView(standaloneCypher, browserUrl) : nothing}`;
}
