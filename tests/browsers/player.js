// What a player does and sees, on top of WebDriver.
import { By, Key, until } from "selenium-webdriver";

const PATIENCE = 10_000;

export function playerOf(browser, siteUrl) {
  const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE);
  const element = (selector) => find(By.css(selector));

  /** In one script, since the app may replace an element between two commands. */
  const texts = (selector) =>
    browser.executeScript(
      (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent.trim()),
      selector,
    );

  async function sees(selector, text) {
    const isShown = async () => (await texts(selector)).some((it) => it.includes(text));
    await browser.wait(isShown, PATIENCE, `"${text}" is not in ${selector}`);
  }

  /** Firefox takes WebDriver's own command for a hard reload, which skips the service worker. */
  async function reload() {
    await browser.executeScript(() => {
      window.isOldPage = true;
      setTimeout(() => location.reload());
    });
    const isLoaded = () => !window.isOldPage && document.readyState === "complete";
    await browser.wait(() => browser.executeScript(isLoaded), PATIENCE, "the page did not reload");
  }

  return {
    element,
    texts,
    sees,
    waitFor: (condition, message) => browser.wait(condition, PATIENCE, message),
    stored: (key) => browser.executeScript((key) => localStorage.getItem(key), key),
    open: (hash) => browser.get(siteUrl + hash),
    reload,
    click: (selector) => element(selector).click(),
    press: (label) => find(By.xpath(`//button[normalize-space() = "${label}"]`)).click(),
    /** Types into whatever has the focus. */
    send: (guess) => browser.actions().sendKeys(String(guess), Key.ENTER).perform(),
  };
}
