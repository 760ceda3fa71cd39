import { button, el, setText } from "../shell/dom";
import { LONGEST_LOG_MINUTES } from "./log";
import { LEARN_COMMAND } from "./save";

/** Tells what to do with a saved play. */
export class SavedDialog {
  private readonly commands = el("pre");
  private readonly learning = el(
    "div",
    { class: "stack" },
    el(
      "p",
      { class: "dim" },
      "Once six finished plays have their records, run this in the folder that holds them all:",
    ),
    el("pre", {}, LEARN_COMMAND),
    el("p", { class: "dim" }, "Drop model.toml here, and the adaptive camera uses it."),
  );
  readonly root: HTMLDialogElement = el(
    "dialog",
    { class: "panel", "aria-label": "Saved play.zip" },
    el("h2", { tabindex: -1, autofocus: true }, "Saved play.zip"),
    el(
      "p",
      { class: "dim" },
      `It holds your first ${LONGEST_LOG_MINUTES} minutes at most. Unzip it into a folder of its own, and run these there:`,
    ),
    this.commands,
    el("p", { class: "dim" }, "sheet.png has a still of each shot. Drop film.glb and film.json on Watch."),
    this.learning,
    el(
      "div",
      { class: "row" },
      button("Close", () => this.root.close(), { class: "primary" }),
    ),
  );

  show(commands: string, makesRecords: boolean): void {
    this.commands.replaceChildren(...commands.split("\n").map((command) => el("div", {}, command)));
    this.learning.hidden = !makesRecords;
    this.root.showModal();
  }
}

/** Asks before a play is thrown away. */
export class LeaveDialog {
  readonly root: HTMLDialogElement;
  private readonly cause = el("p", { class: "dim" });
  private leave: (() => void) | undefined;

  constructor(save: () => void) {
    const discard = () => {
      this.root.close();
      this.leave?.();
    };
    const answers = [
      button("Keep playing", () => this.root.close(), { class: "primary" }),
      button("Save it first", save),
      button("Discard it", discard),
    ];
    const [title, row] = ["Discard your play?", el("div", { class: "row" }, ...answers)];
    this.root = el("dialog", { class: "panel brief", "aria-label": title }, el("h2", {}, title), this.cause, row);
  }

  /** `action` names what was asked for, and `leave` does it. */
  ask(action: string, leave: () => void): void {
    setText(this.cause, `${action} begins a new play. Your goals and your recording will be lost.`);
    this.leave = leave;
    this.root.showModal();
  }
}
