import { defineConfig } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";

// `scripts/test e2e` builds the site against the rand server on the port after this one.
const port = Number(process.env.E2E_PORT ?? 8790);

/** @type {(port: number, failureRate: number) => { command: string, port: number }} */
const randServer = (port, failureRate) => ({
  command: `cargo run --quiet --package rand-server --example rand_server -- --port ${port} --failure-rate ${failureRate}`,
  port,
});

export default defineConfig({
  projects: ["e2e", "screenshots"].map((name) => ({ name, testDir: name })),
  outputDir: "../target/e2e-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test presses keys faster than anyone can. One that passes only the second time is listed as flaky.
  retries: 1,
  timeout: 60_000,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/jogos/palpite/`,
    viewport: { width: 360, height: 640 },
    actionTimeout: 10_000,
    serviceWorkers: "block",
    launchOptions,
  },
  webServer: [
    { command: `node e2e/support/host.js ../target/e2e-site ${port}`, port },
    randServer(port + 1, 0),
    randServer(port + 2, 1),
  ],
});
