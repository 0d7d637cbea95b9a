import { checksum } from "./checksums.js";

/**
 * Allows the site's own files, the page's own inline code and the rand endpoint.
 * @type {(html: string, randUrl: string) => string}
 */
export function contentSecurityPolicy(html, randUrl) {
  /** @type {(tag: string) => string} */
  const inline = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      // Browsers hash the text after turning CRLF into LF.
      .map(([, code]) => `'${checksum(code.replaceAll("\r\n", "\n"))}'`)
      .join(" ");

  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${inline("script")}`,
    `style-src ${inline("style")}`,
    `connect-src 'self' ${randSource(randUrl)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @type {(randUrl: string) => string} */
function randSource(randUrl) {
  if (/^\.?\/(?!\/)/.test(randUrl)) return "";
  if (!/^https?:\/\/[^#\s]+$/.test(randUrl) || !URL.canParse(randUrl)) {
    throw new Error(
      `RAND_URL must be an http(s) address or a path such as /rand, not "${randUrl}"`,
    );
  }
  const { origin, pathname } = new URL(randUrl);
  return origin + pathname.replace(/[;,]/g, encodeURIComponent);
}
