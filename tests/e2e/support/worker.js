import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** The service worker that the build would write for these files. */
export function offlineWorker(site) {
  const folder = mkdtempSync(join(tmpdir(), "palpite-"));
  try {
    for (const [name, body] of site) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), body);
    }
    return execFileSync("cargo", ["run", "--quiet", "--package", "site", "--", "worker", folder]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
