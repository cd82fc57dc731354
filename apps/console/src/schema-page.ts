import { html } from "lit-html";
import type { TypeSchema } from "#answering";
import { call } from "./api.js";
import { Remote } from "./remote.js";

const schema = new Remote<{ types: TypeSchema[] }>();

function typeView({ label, entities, examples, predicates }: TypeSchema): unknown {
  const rows = predicates.map(
    (own) =>
      html`<tr>
        <td>${own.name}</td>
        <td>${own.to.join(", ")}</td>
        <td>${own.entities.toLocaleString()}</td>
      </tr>`,
  );
  return html`<section class="card">
    <h2>
      ${label ?? "No type"} <span class="muted">${entities.toLocaleString()}, such as ${examples.join(", ")}</span>
    </h2>
    <table ?hidden=${rows.length === 0}>
      <tr>
        <th>Predicate</th>
        <th>Leads to</th>
        <th>Entities with it</th>
      </tr>
      ${rows}
    </table>
  </section>`;
}

export const schemaPage = {
  title: "Schema",
  enter: (): void => void schema.load(call("GET", "/schema")),
  view: (): unknown =>
    schema.show(({ types }) =>
      types.length > 0
        ? types.map(typeView)
        : html`<p>The graph is empty. <a href="#data">Add a spreadsheet or a document</a>.</p>`,
    ),
};
