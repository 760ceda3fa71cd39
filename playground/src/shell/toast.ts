import { button, byId, el } from "./dom";

const NEWS_MS = 5000;
const FAULT_MS = 15000;
const MOST_SHOWN = 8;
const MOST_LETTERS = 400;

function show(text: string, role: "status" | "alert", ms: number): void {
  const shown = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  const close = button("×", () => note.remove(), { "aria-label": "Dismiss" });
  const note = el("div", { class: "toast", role }, el("p", {}, shown), close);
  const toasts = byId("toasts");
  toasts.append(note);
  if (toasts.children.length > MOST_SHOWN) toasts.firstChild?.remove();
  toasts.scrollTop = toasts.scrollHeight;
  setTimeout(() => note.remove(), ms);
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

export function toast(text: string): void {
  show(text, "status", NEWS_MS);
}

export function toastFault(fault: unknown): void {
  show(messageOf(fault), "alert", FAULT_MS);
}
