import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { HttpError } from "./problem.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** A page whose own host name was pointed at this machine counts as same-origin, but still sends that name. */
export const requireLoopbackHost: RequestHandler = (request, _response, next) => {
  if (isLoopback(request.hostname)) return next();
  throw new HttpError(403, "Without ASKGRAPH_API_KEY this server answers only to localhost, 127.0.0.1 and [::1].");
};

/** Browsers send Origin with every cross-origin request that can write, or whose reply a script can read. */
export const refuseOtherOrigins: RequestHandler = ({ headers: { origin, host } }, _response, next) => {
  if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return next();
  throw new HttpError(403, "Web pages of another origin cannot use this server.");
};

/** Under `page`, a browser's own sign-in box is taken too, with the key as the password. */
export function requireKey(key: string, page: string): RequestHandler {
  const expected = digest(key);
  return ({ headers, path }, response, next) => {
    const isPage = path === page || path.startsWith(`${page}/`);
    const [, bearer, basic = ""] = /^(?:Bearer +(.+)|Basic +(.+))$/i.exec(headers.authorization ?? "") ?? [];
    const given =
      bearer ??
      (isPage
        ? Buffer.from(basic, "base64")
            .toString()
            .replace(/^[^:]*:/, "")
        : "");
    if (timingSafeEqual(digest(given), expected)) return next();
    response.set("WWW-Authenticate", isPage ? 'Basic realm="askgraph"' : "Bearer");
    throw new HttpError(401, "Send the server's ASKGRAPH_API_KEY as `Authorization: Bearer KEY`.");
  };
}

/** Digests are of one length, so that comparing them gives away neither the key nor its length. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
