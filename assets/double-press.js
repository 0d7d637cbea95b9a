// What has just appeared under a finger, or taken the focus, ignores the second half of a double
// tap or a double Enter. Pressing the same control twice is left alone.
(() => {
  const MILLIS = 350;
  const PIXELS = 24;

  /** @type {(target: EventTarget | null) => Element | null} */
  const controlAt = (target) =>
    target instanceof Element ? target.closest("a, button, summary, dialog") : null;

  /** @type {{ click: MouseEvent, control: Element, name: string | null } | undefined} */
  let tap;
  /** @type {{ time: number, target: EventTarget | null } | undefined} */
  let enter;

  /** @type {(event: Event) => void} */
  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @type {(event: MouseEvent) => boolean} */
  function isSecondTap({ clientX, clientY, timeStamp, detail }) {
    if (!tap || !detail || timeStamp - tap.click.timeStamp > MILLIS) return false;
    const { clientX: x, clientY: y } = tap.click;
    const control = controlAt(document.elementFromPoint(x, y));
    const hasChanged = control !== tap.control || control.textContent !== tap.name;
    return hasChanged && Math.hypot(clientX - x, clientY - y) < PIXELS;
  }

  addEventListener("mousedown", (event) => isSecondTap(event) && ignore(event), true);
  addEventListener(
    "click",
    (click) => {
      if (isSecondTap(click)) return ignore(click);
      const control = controlAt(click.target);
      if (control && click.detail) tap = { click, control, name: control.textContent };
    },
    true,
  );
  // An Enter after a tap, a paste or dictation is a new one, however soon it comes.
  for (const name of ["pointerdown", "input"]) {
    addEventListener(name, () => (enter = undefined), true);
  }
  addEventListener(
    "keydown",
    (event) => {
      const { key, repeat, target, timeStamp: time } = event;
      if (key !== "Enter") return void (enter = undefined);
      const isSecond = repeat || (enter && time - enter.time < MILLIS && target !== enter.target);
      if (isSecond) ignore(event);
      else enter = { time, target };
    },
    true,
  );
})();
