import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each part may import. Imports point one way: down this list. */
const LAYERS = {
  apps: [
    "#training",
    "#jobs",
    "#extraction",
    "#answering",
    "#linking",
    "#models",
    "#graph",
    "#readers",
    "#infra",
    "#facts",
  ],
  "packages/training": ["#extraction", "#answering", "#linking", "#models", "#graph", "#readers", "#facts"],
  "packages/answering": ["#linking", "#models", "#graph", "#readers", "#facts"],
  "packages/extraction": ["#linking", "#models", "#readers", "#facts"],
  "packages/jobs": ["#facts", "bullmq", "ioredis"],
  "packages/linking": ["#models", "#graph", "#readers", "#facts"],
  "packages/models": ["#facts", "onnxruntime-node"],
  "packages/graph": ["#facts", "neo4j-driver"],
  "packages/readers": ["#facts"],
  seeds: ["#facts"],
  infra: ["#facts"],
  "packages/facts": [],
};
const TESTS = ["**/*.test.ts", "test/e2e/**", "test/support/**", "packages/*/test/**", "packages/*/fixtures/**"];
const LIBRARIES = ["bullmq", "ioredis", "neo4j-driver", "onnxruntime-node"];
const PARTS = LAYERS.apps;

/** Selectors rather than no-restricted-imports, which does not see `import()`. */
function forbidImports(names, paths = []) {
  const importing = ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)";
  const message = "This import goes against the layers in eslint.config.js.";
  const sources = [...names.map((name) => `"${name}"`), ...paths.map(String)];
  const selectors = sources.map((source) => ({ selector: `${importing}[source.value=${source}]`, message }));
  return { "no-restricted-syntax": ["error", ...selectors] };
}

/** A relative path into another part would get round the rule. */
function pathsOutOf(folder) {
  const top = folder === "apps" ? "packages|infra|test" : "packages|infra|test|apps|seeds";
  return [
    new RegExp(String.raw`^(\.\.\x2f)+(${top})\x2f`),
    new RegExp(String.raw`^(\.\.\x2f)+(${PARTS.map((name) => name.slice(1)).join("|")})\x2fsrc\x2f`),
  ];
}

export default defineConfig(
  globalIgnores(["dist", "**/.venv"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended], rules: forbidImports(LIBRARIES) },
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  Object.entries(LAYERS).flatMap(([folder, allowed]) => {
    const forbidden = (names) => names.filter((name) => !allowed.includes(name));
    return [
      { files: [`${folder}/**/*.ts`], rules: forbidImports(forbidden([...PARTS, ...LIBRARIES]), pathsOutOf(folder)) },
      { files: [`${folder}/**/*.test.ts`, `${folder}/test/**`], rules: forbidImports(forbidden(LIBRARIES)) },
    ];
  }),
  // A benchmark times the bare libraries as its floor.
  { files: ["test/support/**", "test/benchmarks/**"], rules: { "no-restricted-syntax": "off" } },
);
