/**
 * Does what a browser's translator does: swaps each text node for two `<font>`s, again and again.
 * Whatever then writes to a node that was swapped out has left the page untrue, and throws.
 */
export const translate = (page) =>
  page.addInitScript(() => {
    const swappedOut = new MutationObserver(([{ target }]) => {
      throw new Error(`"${target.data}" was written to a text node that is no longer on the page`);
    });
    function swap() {
      const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        if (node.parentElement.closest("[translate=no], font, script, style, title, option"))
          continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = node.data;
        node.replaceWith(font);
        node.remove = () => reportError(new Error(`"${node.data}" was left on the page`));
        swappedOut.observe(node, { characterData: true });
      }
    }
    setInterval(swap, 20);
  });
