/** Aborts at Ctrl-C or SIGTERM. The listeners stay, as Ctrl-C under npm arrives twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.on("SIGTERM", abort).on("SIGINT", abort);
  return controller.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve())));
}
