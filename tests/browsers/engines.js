// Starts WebKit and Firefox through WebDriver, cut off from every host but this one.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

export const ENGINES = {
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { args: ["--automation"] },
    },
  },
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["--headless"],
        prefs: {
          // Firefox has several ways around a proxy.
          "network.proxy.allow_bypass": false,
          "network.proxy.allow_hijacking_localhost": true,
          "network.proxy.failover_direct": false,
          // Service workers need a secure context.
          "network.proxy.testing_localhost_is_secure_when_hijacked": true,
        },
      },
    },
  },
};

/** A proxy that forwards nothing. Node drops the tunnels that HTTPS asks for. */
async function startDeadEnd() {
  const server = createServer((_, response) => response.writeHead(403).end("Refused"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export async function launch({ driver, capabilities }) {
  const deadEnd = (await startDeadEnd()).unref();
  const address = `127.0.0.1:${deadEnd.address().port}`;
  const proxy = {
    proxyType: "manual",
    httpProxy: address,
    sslProxy: address,
    noProxy: ["127.0.0.1"],
  };

  // Downloads and caches go here, not to the user's own folders.
  const home = mkdtempSync(join(tmpdir(), "palpite-"));
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(driver, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env: { PATH, DISPLAY, XAUTHORITY, HOME: home },
  });
  // Given a server, Selenium does not look for drivers to download.
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ ...capabilities, proxy })
    .build();
  // As narrow as both allow.
  await browser.manage().window().setRect({ width: 500, height: 800 });

  async function quit() {
    await browser.quit();
    await service.kill();
    deadEnd.close();
    rmSync(home, { recursive: true });
  }
  return { browser, home, quit };
}
