import { termAt, termCount } from "auteur";
import { button, el } from "../shell/dom";

/** The library's list of terms, a row for each kind, with the actors' names. A click on one calls `pick`. */
export function glossary(names: string[], pick: (words: string) => void): HTMLElement {
  const terms = [
    ...names.map((words) => ({ kind: "actor", words, meaning: "" })),
    ...Array.from({ length: termCount() }, (_, index) => termAt(index)),
  ];
  const rows = [...new Set(terms.map(({ kind }) => kind))].flatMap((kind) => [
    el("dt", { class: "label" }, kind),
    el(
      "dd",
      { class: "row chips" },
      ...terms
        .filter((term) => term.kind === kind)
        .map(({ words, meaning }) => button(words, () => pick(words), { title: meaning })),
    ),
  ]);
  const form = el("p", { class: "dim" }, "[viewpoint] size on actor [profile] [place] [and actor…] [lens] [move…]");
  return el("details", { class: "glossary" }, el("summary", {}, "Terms"), el("div", {}, form, el("dl", {}, ...rows)));
}
