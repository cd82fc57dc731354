import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import express, { type RequestHandler, Router } from "express";
import { packagePath } from "#facts";

const PUBLIC = packagePath("apps/console/public");
const { resolve } = createRequire(import.meta.url);
/** Node resolves the package to its build for servers, one folder below the one for browsers. */
const LIT_HTML = dirname(dirname(resolve("lit-html")));

/** A page loads nothing from another host, runs no script but the server's own, and cannot be framed. */
export function confinePages(): RequestHandler {
  const importMap =
    /<script type="importmap">(.*?)<\/script>/s.exec(readFileSync(`${PUBLIC}/index.html`, "utf8"))?.[1] ?? "";
  const scripts = `script-src 'self' 'sha256-${hash("sha256", importMap, "base64")}'`;
  const policy = `default-src 'self'; ${scripts}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'`;
  return ({ method }, response, next) => {
    if (method === "GET")
      response.setHeader("Content-Security-Policy", policy).setHeader("X-Content-Type-Options", "nosniff");
    next();
  };
}

/** The console and the API's own page. They hold no data, so they need no key, and ask for it themselves. */
export function pages(): Router {
  const options = { dotfiles: "allow" } as const;
  const router = Router()
    .use("/assets/console", express.static(packagePath("dist/apps/console"), options))
    .use("/assets/lit-html", express.static(LIT_HTML, options))
    .use("/assets/swagger", express.static(dirname(resolve("swagger-ui-dist/package.json")), options))
    .use("/assets", express.static(PUBLIC, options));
  for (const [path, file] of Object.entries({ "/": "index.html", "/docs": "docs.html" })) {
    router.get(path, (_request, response) => response.sendFile(file, { root: PUBLIC }));
  }
  return router;
}
