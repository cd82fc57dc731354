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

export function requireKey(key: string): RequestHandler {
  const expected = digest(key);
  return (request, _response, next) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), expected)) return next();
    throw new HttpError(401, "Send the server's ASKGRAPH_API_KEY as `Authorization: Bearer KEY`.");
  };
}

/** Digests are of one length, so that comparing them gives away neither the key nor its length. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
