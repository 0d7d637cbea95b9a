// Back closes a dialog and nothing else. Each open dialog holds an entry of the session's history,
// and gives it back when it closes in any other way.
(() => {
  const openDialogs = () =>
    /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);
  /** @type {() => number} */
  const depth = () => history.state?.dialogs ?? 0;

  let held = depth();
  let address = location.href;
  /** @type {{ thenTo?: string } | undefined} While entries are being given back. */
  let leaving;

  /** @type {(count: number, thenTo?: string) => void} */
  function giveBack(count, thenTo) {
    leaving = { thenTo };
    history.go(-count);
  }

  /** A dialog gives the focus back to a field, but not the caret, if a click in it took that. */
  function restoreCaret() {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement) || field.closest("dialog")) return;
    field.blur();
    field.focus();
  }

  function followDialogs() {
    if (leaving) return;
    const open = openDialogs().length;
    if (open < held) {
      restoreCaret();
      giveBack(held - open);
    }
    address = location.href;
    while (held < open) history.pushState({ dialogs: ++held }, "");
  }

  /** @type {(event: PopStateEvent) => void} */
  function followHistory(event) {
    const [left, isOurs] = [leaving, location.href === address && depth() !== held];
    [held, address, leaving] = [depth(), location.href, undefined];
    // The games would take it for a link to their own hash, and open the day's puzzle again.
    if (isOurs) event.stopImmediatePropagation();
    if (!left || left.thenTo) {
      for (const dialog of openDialogs().slice(held).reverse()) dialog.close();
    }
    // Forward, or Back from a pasted link, has led to the entry of a dialog that is long gone.
    if (!left && held && !openDialogs().length) history.replaceState(null, "");
    held = depth();
    restoreCaret();
    if (left?.thenTo) location.assign(left.thenTo);
    else followDialogs();
  }

  /** @type {(event: MouseEvent) => void} */
  function followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("dialog a[href^='#']");
    if (!link || !held || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!leaving) giveBack(held, /** @type {HTMLAnchorElement} */ (link).href);
  }

  new MutationObserver(followDialogs).observe(document, {
    subtree: true,
    attributeFilter: ["open"],
  });
  addEventListener("popstate", followHistory, true);
  addEventListener("click", followLink, true);
  // A reload closes dialogs, and keeps their entries.
  followDialogs();
})();
