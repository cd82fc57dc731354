import { html, nothing } from "lit-html";

export function redraw(): void {
  dispatchEvent(new Event("redraw"));
}

/** A value that the server is asked for. Only the latest request counts. */
export class Remote<Value> {
  value: Value | undefined;
  error: string | undefined;
  loading = false;
  private latest: Promise<Value> | undefined;

  async load(request: Promise<Value>): Promise<void> {
    [this.latest, this.loading] = [request, true];
    redraw();
    const outcome = await request.then(
      (value) => ({ value, error: undefined }),
      (error: Error) => ({ value: undefined, error: error.message }),
    );
    if (this.latest === request) Object.assign(this, outcome, { loading: false });
    redraw();
  }

  /** Its error, or its value as `view` shows it, or that it is on its way. */
  show(view: (value: Value) => unknown): unknown {
    if (this.error !== undefined) return html`<p class="error" role="alert">${this.error}</p>`;
    if (this.value !== undefined) return view(this.value);
    return this.loading ? html`<p class="muted" role="status">Loading…</p>` : nothing;
  }
}

/** A form's handler, which gets the text of its one field. */
export function onSubmit(act: (text: string) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    if (text) act(text);
  };
}
