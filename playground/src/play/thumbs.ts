import { el, setText } from "../shell/dom";
import { type Controls, type Press, THUMB_REACH } from "./controls";
import type { Session } from "./session";

/** The controls that a touch screen shows: a stick, the buttons, and how to look round. */
export class Thumbs {
  private readonly knob = el("span", {}, "Run");
  private readonly ring = el("div", { class: "ring" }, this.knob);
  private readonly rest = el("div", { class: "stick" }, this.ring);
  private readonly hint = el("p", { class: "panel look" }, "↔ Swipe to turn");
  private readonly buttons: Record<Press, HTMLButtonElement>;
  readonly root: HTMLElement;

  constructor(press: (what: Press) => void) {
    // A click would come late, and not at all while another finger is down.
    const pad = (what: Press, label: string) => {
      const element = el("button", { type: "button", class: what }, label);
      element.addEventListener("pointerdown", () => press(what));
      return element;
    };
    this.buttons = { use: pad("use", "Talk"), attack: pad("attack", "Fight"), jump: pad("jump", "Jump") };
    this.root = el("div", { class: "thumbs" }, this.rest, this.hint, ...Object.values(this.buttons));
  }

  show({ quest, replaying }: Session, { thumb, hasTurned }: Controls): void {
    const { use, attack, jump } = this.buttons;
    use.hidden = replaying || !(quest?.talk.line ?? quest?.talk.near);
    attack.hidden = this.ring.hidden = replaying;
    this.hint.hidden = replaying || hasTurned;
    setText(use, quest?.talk.line ? "Next" : "Talk");
    setText(jump, replaying ? "Skip" : "Jump");

    // The stick goes to wherever the thumb came down.
    const { left, top, width, height } = this.rest.getBoundingClientRect();
    this.ring.style.translate = thumb
      ? `${thumb.from.x - left - width / 2}px ${thumb.from.y - top - height / 2}px`
      : "";
    const push = thumb?.to.clone().sub(thumb.from).clampLength(0, THUMB_REACH);
    this.knob.style.translate = push ? `${push.x}px ${push.y}px` : "";
  }
}
