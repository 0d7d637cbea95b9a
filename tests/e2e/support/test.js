import { test as base, expect } from "@playwright/test";

const port = Number(process.env.E2E_PORT ?? 8790);
export const RAND = `http://127.0.0.1:${port + 1}/rand`;
export const FAILING_RAND = `http://127.0.0.1:${port + 2}/rand`;

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Every test also fails on a panic, a policy violation or a request to anywhere else. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/panicked|Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };
