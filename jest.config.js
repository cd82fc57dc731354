export default {
  testEnvironment: "<rootDir>/test/support/host-arrays-environment.js",
  testMatch: ["**/*.test.ts"],
  modulePathIgnorePatterns: ["<rootDir>/dist", "/\\.venv/"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  moduleNameMapper: {
    "^#infra$": "<rootDir>/infra/src/index.ts",
    "^#([a-z]+)$": "<rootDir>/packages/$1/src/index.ts",
    "^(\\.{1,2}/.*)\\.js$": "$1",
  },
  globalSetup: "<rootDir>/test/support/global-setup.js",
  globalTeardown: "<rootDir>/test/support/global-teardown.js",
  // Test files share one database.
  maxWorkers: 1,
  testTimeout: 120_000,
};
