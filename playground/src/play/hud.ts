import { button, el, setText } from "../shell/dom";
import type { Controls, Press } from "./controls";
import { LeaveDialog, SavedDialog } from "./dialogs";
import type { CameraName } from "./feed";
import { Monitor } from "./monitor";
import "./play.css";
import "./phone.css";
import type { Session } from "./session";
import { Story } from "./story";
import { Thumbs } from "./thumbs";

export interface Orders {
  choose(view: number, camera: CameraName): void;
  split(): void;
  watch(): void;
  replay(): void;
  home(): void;
  restart(): void;
  save(): void;
  startHere(): void;
  startElsewhere(): void;
  press(what: Press): void;
}

const HELP = {
  keys: { WASD: "run", Space: "jump", F: "fight", E: "talk", Drag: "look", "1–7": "camera" },
  locked: { WASD: "run", Space: "jump", Click: "fight", E: "talk", Esc: "free the mouse" },
  pad: { "Left stick": "run", "Right stick": "look", A: "jump", X: "fight", B: "talk", "LB RB": "camera" },
};

/** All that is written over and round the game. */
export class Hud {
  /** What takes the pointer. */
  readonly surface = el("div", { class: "surface" });
  readonly monitors: Monitor[];
  readonly saved = new SavedDialog();
  readonly leaving: LeaveDialog;
  /** Whether a click on a floor moves the start. */
  placing = false;
  private readonly story = new Story();
  private readonly thumbs: Thumbs;
  private readonly placer: HTMLElement;
  private readonly menu = button("Menu", () => this.openMenu(this.menu.ariaExpanded !== "true"), { class: "menu" });
  private readonly help: [keyof typeof HELP, HTMLElement][];
  private readonly buttons: Record<"split" | "watch" | "replay" | "place" | "home" | "restart" | "save", HTMLElement>;

  constructor(
    private readonly root: HTMLElement,
    orders: Orders,
  ) {
    this.monitors = ["Camera", "Second camera"].map(
      (label, view) => new Monitor(label, (camera) => orders.choose(view, camera)),
    );
    this.thumbs = new Thumbs(orders.press);
    this.leaving = new LeaveDialog(orders.save);
    this.buttons = {
      split: button("Side by side", orders.split),
      watch: button("Watch it play", orders.watch),
      replay: button("Replay", orders.replay),
      place: button("Move the start", () => (this.placing = !this.placing)),
      home: button("To the island", orders.home),
      restart: button("Restart", orders.restart),
      save: button("Save play", orders.save),
    };
    this.placer = el(
      "div",
      { class: "panel row placer" },
      el("span", {}, "Pick a floor, or start"),
      button("Here", orders.startHere),
      button("Elsewhere", orders.startElsewhere),
      button("Done", () => (this.placing = false), { class: "primary" }),
    );
    this.help = Object.entries(HELP).map(([name, keys]) => {
      const items = Object.entries(keys).map(([key, what]) => el("span", {}, el("kbd", {}, key), ` ${what}`));
      return [name as keyof typeof HELP, el("div", { class: "keys dim" }, ...items)];
    });

    const choices = el("div", { class: "row choices" }, ...Object.values(this.buttons));
    choices.addEventListener("click", () => this.openMenu(false));
    this.surface.addEventListener("pointerdown", ({ target }) => target !== this.menu && this.openMenu(false));
    this.openMenu(false);
    this.story.root.append(this.placer, this.menu);
    const monitors = el("div", { class: "monitors" }, ...this.monitors.map(({ root }) => root));
    this.surface.append(monitors, this.story.root, this.thumbs.root);
    const footer = el("footer", {}, choices, ...this.help.map(([, line]) => line));
    root.append(this.surface, footer, this.leaving.root, this.saved.root);
  }

  /** Whether a dialog is in front of the game. */
  get asking(): boolean {
    return this.leaving.root.open || this.saved.root.open;
  }

  /** Puts away what was opened for the last play. */
  reset(): void {
    this.placing = false;
    this.openMenu(false);
  }

  /** It is cheap, and lays out the views. */
  show(session: Session, controls: Controls): void {
    const { feeds, autopilot, quest, replaying } = session;
    const { buttons, root } = this;
    this.monitors.forEach((monitor, index) => monitor.show(replaying && index > 0 ? undefined : feeds[index]));
    root.classList.toggle("split", feeds.length > 1);
    root.classList.toggle("replaying", replaying);
    root.classList.toggle("touch", controls.device === "touch");
    root.classList.toggle("placing", this.placing);
    buttons.split.ariaPressed = String(feeds.length > 1);
    buttons.watch.ariaPressed = String(autopilot !== undefined);
    buttons.place.ariaPressed = String(this.placing);
    buttons.home.hidden = buttons.place.hidden = quest !== undefined;
    buttons.watch.hidden = !quest;
    setText(buttons.replay, replaying ? "Skip" : "Replay");
    this.placer.hidden = !this.placing || replaying;
    for (const [name, line] of this.help) line.hidden = name !== (controls.locked ? "locked" : controls.device);
    this.story.show(session, controls.device);
    if (controls.device === "touch") this.thumbs.show(session, controls);
  }

  /** A small screen keeps the footer's buttons in a menu. */
  private openMenu(open: boolean): void {
    this.menu.ariaExpanded = String(open);
    this.root.classList.toggle("menu-open", open);
  }
}
