// Opens the list of modes, which is part of the page so that it waits for no program.
addEventListener("click", (click) => {
  const opener = /** @type {Element} */ (click.target).closest(".mode");
  if (!opener) return;
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("modes"));
  const dialog = /** @type {HTMLDialogElement} */ (content.children[0].cloneNode(true));
  const current = dialog.querySelector(`[href="${opener.getAttribute("data-hash")}"]`);
  current?.setAttribute("aria-current", "true");
  dialog.onclick = ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("[data-closes]"))
      dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
});
