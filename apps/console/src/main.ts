import { html, render } from "lit-html";
import { access } from "./api.js";
import { askPage } from "./ask-page.js";
import { dataPage } from "./data-page.js";
import { onSubmit } from "./remote.js";
import { schemaPage } from "./schema-page.js";

const PAGES = [askPage, dataPage, schemaPage];

const current = (): (typeof PAGES)[number] =>
  PAGES.find(({ title }) => location.hash === `#${title.toLowerCase()}`) ?? askPage;

function signIn(): unknown {
  return html`<section class="card">
    <h2>This server needs its key</h2>
    <form @submit=${onSubmit((key) => (access.setKey(key), current().enter()))}>
      <input type="password" aria-label="ASKGRAPH_API_KEY" placeholder="ASKGRAPH_API_KEY" autofocus />
      <button class="primary">Open</button>
    </form>
    ${access.tried() ? html`<p class="error" role="alert">That key was refused.</p>` : ""}
  </section>`;
}

function draw(): void {
  const links = PAGES.map(
    (page) =>
      html`<a href="#${page.title.toLowerCase()}" aria-current=${page === current() ? "page" : "false"}
        >${page.title}</a
      >`,
  );
  render(
    html`<header>
        <h1>askgraph</h1>
        <nav>${links}<a href="/docs">API</a></nav>
      </header>
      <main>${access.refused ? signIn() : current().view()}</main>`,
    document.body,
  );
}

addEventListener("redraw", draw);
addEventListener("hashchange", () => current().enter());
current().enter();
