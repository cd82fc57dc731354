#!/usr/bin/env node
import { isClosedPipe, reportFailure } from "./output.js";
import { program } from "./program.js";

// A reader that has seen enough, such as `head`, is no failure, and must not cut an import short.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (!isClosedPipe(error)) reportFailure(error);
  });
}

await program.parseAsync().catch(reportFailure);
