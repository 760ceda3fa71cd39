import { button, el, setText } from "../shell/dom";
import { messageOf } from "../shell/toast";
import { glossary } from "./glossary";

export const OPENING = "FS on bear screenleft and fox screenright";
const EXAMPLES = [
  "CU on fox front",
  "OTS fox on bear",
  "low angle FS on bear 3/4 right",
  "high angle LS on fox bear rabbit",
  "FS on rabbit right screenleft",
  "POV bear on fox",
  "LS on fox front then dolly in to MS on fox",
];
/** While a sentence is being typed, its faults are shown only after a pause of so many milliseconds. */
const PAUSE_MS = 600;

/** Where the sentence is typed. */
export class Prompt {
  readonly element = el("form", { class: "panel stack prompt" });
  private readonly input = el("input", {
    type: "text",
    value: OPENING,
    placeholder: "Following the fox, by the sliders. Type a sentence…",
    "aria-label": "Shot sentence",
    "aria-describedby": "sentence-fault",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  private readonly fault = el("p", { id: "sentence-fault", class: "fault", role: "status" });
  private timer?: ReturnType<typeof setTimeout>;

  /** `direct` throws if it refuses the sentence. An empty one asks for the follow camera. */
  constructor(
    names: string[],
    private readonly direct: (sentence: string) => void,
  ) {
    const examples = EXAMPLES.map((sentence) => button(sentence, () => this.say(sentence)));
    const terms = glossary(names, (words) => this.insert(words));
    const line = el("div", { class: "row" }, this.input, el("button", { class: "primary" }, "Frame it"));
    this.element.append(line, this.fault, el("div", { class: "row chips examples" }, ...examples), terms);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.input.addEventListener("input", () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.submit(), PAUSE_MS);
    });
  }

  /** Puts a sentence in the box, and films it. */
  say(sentence: string): void {
    this.input.value = sentence;
    this.submit();
  }

  /** Puts words at the caret, as if they were typed. */
  private insert(words: string): void {
    const { value, selectionStart, selectionEnd } = this.input;
    const before = `${value.slice(0, selectionStart ?? undefined).trimEnd()} ${words} `.trimStart();
    this.input.value = before + value.slice(selectionEnd ?? value.length).trimStart();
    this.input.setSelectionRange(before.length, before.length);
    this.input.dispatchEvent(new Event("input"));
  }

  private submit(): void {
    try {
      this.direct(this.input.value.trim());
      this.report("");
    } catch (fault) {
      this.report(messageOf(fault));
    }
  }

  private report(fault: string): void {
    clearTimeout(this.timer);
    setText(this.fault, fault);
    this.input.ariaInvalid = String(fault !== "");
  }
}
