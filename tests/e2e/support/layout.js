// Finds text and controls that overlap one another or are cut off.

/** Runs in the page. Gives a sentence for each fault, in the topmost dialog if one is open. */
function findFaults() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".spoken, svg, textarea, select, noscript");
  const overlap = (one, other) => ({
    width: Math.min(one.right, other.right) - Math.max(one.left, other.left),
    height: Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  });

  const parts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      if (width > 1) parts.push({ element: node.parentElement, name: node.data, box });
    }
  }
  for (const element of scope.querySelectorAll("button, .button, input, .display, .face, .bar")) {
    const isDrawn = !element.matches(".tool, .quiet, .in-text") && element.checkVisibility();
    if (!isDrawn || !isShown(element.parentElement)) continue;
    if (getComputedStyle(element).opacity === "0") continue;
    const name = `${element.localName}.${element.getAttribute("class")}`;
    parts.push({ element, name, box: element.getBoundingClientRect() });
  }

  const faults = new Set();
  const shown = parts.filter(({ element, name, box }) => {
    if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.add(`"${name}" leaves the screen`);
    for (let holder = element; holder !== scope; holder = holder.parentElement) {
      const clips = getComputedStyle(holder).overflow === "hidden";
      if (!clips && !holder.matches("button, .button, .panel, .screen, .says")) continue;
      const inside = overlap(box, holder.getBoundingClientRect());
      // What is wholly cut off is hidden on purpose.
      if (clips && inside.height <= 0) return false;
      if (inside.width < box.right - box.left - 1 || inside.height < box.bottom - box.top - 1) {
        faults.add(`"${name}" does not fit its ${holder.localName}.${holder.className}`);
      }
    }
    return true;
  });
  shown.forEach((one, index) => {
    for (const other of shown.slice(index + 1)) {
      const isNested = one.element.contains(other.element) || other.element.contains(one.element);
      // A dialog's content scrolls beneath its heading.
      const isUnderHeading = scope.scrollTop > 0 && one.element.closest(".dialog-head");
      const { width, height } = overlap(one.box, other.box);
      if (width > 1 && height > 1 && !isNested && !isUnderHeading) {
        faults.add(`"${one.name}" overlaps "${other.name}"`);
      }
    }
  });
  return [...faults];
}

export const layoutFaults = (page) => page.evaluate(findFaults);
