import { button, byId, el } from "./dom";

const NEWS_SECONDS = 5;
const FAULT_SECONDS = 15;
const MOST_SHOWN = 8;
const MOST_LETTERS = 400;

const secondsLeft = new Map<HTMLElement, number>();

function show(text: string, role: "status" | "alert", seconds: number): void {
  const shown = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  const close = button("×", () => note.remove(), { "aria-label": "Dismiss" });
  const note = el("div", { class: "toast", role }, el("p", {}, shown), close);
  const toasts = byId("toasts");
  for (const other of secondsLeft.keys()) if (other.textContent === note.textContent) other.remove();
  toasts.append(note);
  if (toasts.children.length > MOST_SHOWN) toasts.firstChild?.remove();
  toasts.scrollTop = toasts.scrollHeight;
  secondsLeft.set(note, seconds);
}

/** Messages age by the page's own clock, so that none is missed while the page is hidden or busy. */
export function ageToasts(dt: number): void {
  for (const [note, seconds] of secondsLeft) {
    secondsLeft.set(note, seconds - dt);
    if (seconds > dt) continue;
    note.remove();
    secondsLeft.delete(note);
  }
}

export function clearToasts(): void {
  ageToasts(Infinity);
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

export function toast(text: string): void {
  show(text, "status", NEWS_SECONDS);
}

export function toastFault(fault: unknown): void {
  show(messageOf(fault), "alert", FAULT_SECONDS);
}
