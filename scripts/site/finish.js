// Trunk's post_build hook: writes the build's settings into the staged page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const page = join(process.env.TRUNK_STAGING_DIR ?? "dist", "index.html");
const { RAND_URL } = process.env;
if (RAND_URL) {
  const html = readFileSync(page, "utf8");
  const url = RAND_URL.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const setting = /(?<=name="rand-url"\s+content=")[^"]*/;
  if (!setting.test(html)) throw new Error("index.html has no rand-url setting");
  writeFileSync(
    page,
    html.replace(setting, () => url),
  );
}
