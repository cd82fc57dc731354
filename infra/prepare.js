import { execSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";

const command = process.env.npm_command;

// In a clone, npx links the package anew on every call, which runs this script each time.
if (command !== "exec") {
  // npm pack's callers read its standard output.
  execSync("tsc && tsc -p apps/console", { stdio: ["ignore", process.stderr, process.stderr] });
  chmodSync("dist/apps/cli/src/main.js", 0o755);
}

// onnxruntime-node's install script fails where NuGet is out of reach, and only a root project can turn it off.
// So the package carries a copy instead of depending on it. A clone uses the one in node_modules.
if (command !== "exec" && command !== "ci") {
  for (const part of ["package.json", "dist", "bin"]) {
    const path = `node_modules/onnxruntime-node/${part}`;
    cpSync(path, `dist/packages/models/${path}`, { recursive: true });
  }
}
