#!/usr/bin/env node
import { reportFailure } from "./output.js";
import { program } from "./program.js";

// A reader that has seen enough, such as `head`, is no failure, and must not cut an import short.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
  });
}

await program.parseAsync().catch(reportFailure);
