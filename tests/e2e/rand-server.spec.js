import { FAILING_RAND, RAND, expect, test } from "./support/test.js";

test("the local rand API draws both ends of the range, for any origin", async ({ request }) => {
  const drawn = new Set();
  for (let draws = 0; draws < 60; draws++) {
    const response = await request.get(`${RAND}?min=7&max=8`);
    expect(response.headers()["access-control-allow-origin"]).toBe("*");
    drawn.add((await response.json()).value);
  }
  expect([...drawn].sort()).toEqual([7, 8]);
});

test("bad parameters and failures come in the failure format", async ({ request }) => {
  for (const [url, Error, StatusCode] of [
    [RAND, "Bad Request", 400],
    [`${RAND}?min=1`, "Bad Request", 400],
    [`${RAND}?min=a&max=3`, "Bad Request", 400],
    [`${RAND}?min=4&max=3`, "Bad Request", 400],
    [`${FAILING_RAND}?min=1&max=300`, "Bad Gateway", 502],
  ]) {
    const response = await request.get(url);
    expect(response.status()).toBe(StatusCode);
    expect(response.headers()["access-control-allow-origin"]).toBe("*");
    expect(await response.json()).toEqual({ Error, StatusCode });
  }
});
