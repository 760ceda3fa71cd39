/** Every key belongs to these, however they came by the focus. */
const KEEPS_ALL_KEYS = "dialog, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button])";
const PRESSED_BY_SPACE = "button, summary, input";

/** Whether a control that was reached by Tab is worked with this key. */
function isWorkedBy(control: Element, key: string): boolean {
  if (control.matches("select, [type=radio], [type=range]")) return true;
  return key === "Enter" || (key === " " && control.matches(PRESSED_BY_SPACE));
}

/**
 * Shares the keyboard between the page's controls and `press`, which returns whether it used the key.
 * A control that was clicked keeps no key that `press` can use. One that was reached by Tab keeps those that work it.
 */
export function shareKeys(press: (event: KeyboardEvent) => boolean): void {
  // :focus-visible cannot tell these apart, since Chromium turns it on at the first key.
  let cameByPointer = false;
  addEventListener("pointerdown", () => (cameByPointer = true), { capture: true });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") cameByPointer = false;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = target instanceof HTMLElement ? target : document.body;
    if (key === "Escape" && !control.closest("dialog")) control.blur();
    if (control.closest(KEEPS_ALL_KEYS) || (!cameByPointer && isWorkedBy(control, key))) return;
    if (!press(event)) return;
    event.preventDefault();
    // Whoever has begun to play means the next Space for the game too. Tab goes on from the same place.
    if (cameByPointer || control.matches(PRESSED_BY_SPACE)) control.blur();
  });
}
