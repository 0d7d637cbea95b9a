// Shortens cargo-about's JSON, which repeats a licence for each holder, to one line for each crate
// and each licence's terms once. The argument has a "name version" line for each crate to keep.
import { json } from "node:stream/consumers";

const INTRODUCTION = `Rust crates

The app is built from Rust's standard library (MIT, Copyright (c) The Rust Project
Contributors) and the crates below. Each group is followed by its licence.`;
const COPYRIGHT = /^Copyright (\(c\)|©|\d|[A-Z]).*$/gm;

/** Some crates ship no copyright line, and cargo-about may give them a blank form. */
function holders(crate, licenseText) {
  const lines = (licenseText.match(COPYRIGHT) ?? []).filter((line) => !line.includes("<year>"));
  const authors = crate.authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
  return lines.join("; ") || `by ${authors || "its contributors"}`;
}

function section(licenses) {
  const lines = licenses.flatMap(({ crates, text }) =>
    crates.map((crate) => `- ${crate.name} ${crate.version}: ${holders(crate, text)}`),
  );
  const terms = licenses[0].text.replace(COPYRIGHT, "").replace(/\n{3,}/g, "\n\n");
  return [`== ${licenses[0].name} ==`, lines.sort().join("\n"), terms.trim()].join("\n\n");
}

const linked = new Set(process.argv[2].split("\n"));
const isLinked = ({ name, version }) => linked.has(`${name} ${version}`);
const licenses = (await json(process.stdin)).licenses
  .map(({ name, text, used_by }) => ({
    name,
    text: text.replaceAll("\r\n", "\n"),
    crates: used_by.map(({ crate }) => crate).filter(isLinked),
  }))
  .filter(({ crates }) => crates.length > 0);
const names = [...new Set(licenses.map(({ name }) => name))].sort();
const sections = names.map((name) => section(licenses.filter((license) => license.name === name)));
console.log([INTRODUCTION, ...sections].join("\n\n"));
