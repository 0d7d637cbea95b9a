import { createHash } from "node:crypto";

/** @typedef {Buffer | string} Content */

/**
 * In the form that browsers check.
 * @type {(content: Content) => string}
 */
export const checksum = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Short enough for a file's name.
 * @type {(...contents: Content[]) => string}
 */
export const digest = (...contents) =>
  contents
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
