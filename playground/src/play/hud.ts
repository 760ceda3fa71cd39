import { button, el, setText } from "../shell/dom";
import type { Press } from "./controls";
import { CAMERA_NAMES, type CameraName, type Feed } from "./feed";
import { HEARTS } from "./game";
import { LONGEST_LOG_MINUTES } from "./log";
import "./play.css";
import type { Session } from "./session";

export interface Orders {
  choose(view: number, camera: CameraName): void;
  split(): void;
  watch(): void;
  replay(): void;
  home(): void;
  restart(): void;
  save(): void;
  press(what: Press): void;
}

const FIGURES = {
  visible: "The share of the hero in frame and not hidden, on average. The bar is the share now.",
  jolts: "Frames in which speed changes by over 5 m/s, or turn rate by over 90 degrees a second.",
  queries: "Rays, spheres and sweeps asked of the level in an update, on average.",
  µs: "Microseconds in an update with its queries, on average.",
};
const KEYS = { WASD: "run", Space: "jump", F: "fight", E: "talk", Mouse: "look", "1–7": "camera" };
/** Seconds in which the picture comes up from black after a jump in time. */
const DIP_TIME = 0.3;

/** One view, with its choice of camera and its figures. */
class Monitor {
  readonly root = el("div", { class: "monitor" });
  private readonly choice: HTMLSelectElement;
  private readonly remark = el("span", { class: "dim remark" });
  private readonly bar = el("progress", { max: 1, "aria-label": "Visible now" });
  private readonly values: HTMLElement[];

  constructor(label: string, choose: (camera: CameraName) => void) {
    this.choice = el("select", { "aria-label": label }, ...CAMERA_NAMES.map((name) => el("option", {}, name)));
    this.choice.addEventListener("change", () => choose(this.choice.value as CameraName));
    const figures = el("div", { class: "figures" });
    this.values = Object.entries(FIGURES).map(([name, title]) => {
      const value = el("b");
      figures.append(el("div", { title }, value, el("span", { class: "dim" }, name)));
      return value;
    });
    this.root.append(el("div", { class: "panel slate" }, this.choice, this.remark, figures, this.bar));
  }

  show(feed: Feed | undefined): void {
    this.root.hidden = !feed;
    if (!feed) return;
    const { visible, jolts, queries, microseconds } = feed.meter.figures;
    const texts = [`${(100 * visible).toFixed(1)}%`, String(jolts), queries.toFixed(0), microseconds.toFixed(0)];
    this.values.forEach((value, index) => setText(value, texts[index] ?? ""));
    // Setting it while its list is open would undo the player's pick.
    if (document.activeElement !== this.choice) this.choice.value = feed.name;
    this.bar.value = feed.meter.visibleNow;
    setText(this.remark, feed.remark);
  }
}

/** All that is written over the game. */
export class Hud {
  readonly surface = el("div", { class: "monitors" });
  private readonly monitors: Monitor[];
  private readonly hearts = el("span", { class: "hearts", role: "img" });
  private readonly tasks = el("ul");
  private readonly goals = el("div", { class: "panel goals" }, this.hearts, this.tasks);
  private readonly speaker = el("b");
  private readonly words = el("span");
  private readonly speech = el("p", { class: "panel speech", "aria-live": "polite" }, this.speaker, this.words);
  private readonly caption = el("b");
  private readonly pace = el("span");
  private readonly replay = el("div", { class: "replay" }, el("p", { class: "panel" }, this.caption, this.pace));
  private readonly commands = el("pre");
  private readonly saved: HTMLDialogElement;
  private readonly buttons: Record<"split" | "watch" | "replay" | "home" | "restart" | "save", HTMLButtonElement>;

  constructor(root: HTMLElement, orders: Orders) {
    this.monitors = ["Camera", "Second camera"].map(
      (label, view) => new Monitor(label, (camera) => orders.choose(view, camera)),
    );
    this.buttons = {
      split: button("Side by side", orders.split),
      watch: button("Watch it play", orders.watch),
      replay: button("Replay", orders.replay),
      home: button("To the island", orders.home),
      restart: button("Restart", orders.restart),
      save: button("Save play", orders.save),
    };
    const thumbs = Object.entries({ use: "Talk", attack: "Fight", jump: "Jump" }).map(([what, label]) => {
      const element = el("button", { type: "button" }, label);
      element.addEventListener("pointerdown", () => orders.press(what as Press));
      return element;
    });
    const overlay = el("div", { class: "overlay" }, this.speech, this.goals, el("div", { class: "thumbs" }, ...thumbs));
    const keys = Object.entries(KEYS).map(([key, what]) => el("span", {}, el("kbd", {}, key), ` ${what}`));
    const help = el("div", { class: "keys dim" }, ...keys, el("span", {}, "or a gamepad"));
    const about = `Unzip it, and run these in its folder. It holds your first ${LONGEST_LOG_MINUTES} minutes at most.`;
    this.saved = el(
      "dialog",
      { class: "panel" },
      el("h2", {}, "Saved play.zip"),
      el("p", { class: "dim" }, about),
      this.commands,
      el("p", { class: "dim" }, "Drop film.glb and film.json on Watch. With the records of six or more players:"),
      el("pre", {}, "auteur learn */records.csv -o model.toml"),
      button("Close", () => this.saved.close(), { class: "primary" }),
    );
    this.surface.append(...this.views, this.replay, overlay);
    root.append(this.surface, el("footer", {}, el("div", { class: "row" }, ...Object.values(this.buttons)), help));
    root.append(this.saved);
  }

  get views(): HTMLElement[] {
    return this.monitors.map(({ root }) => root);
  }

  showSaved(commands: string): void {
    setText(this.commands, commands);
    this.saved.showModal();
  }

  /** It is cheap, and lays out the views. */
  showCameras({ feeds, autopilot, quest, replaying }: Session): void {
    this.monitors.forEach((monitor, index) => monitor.show(replaying && index > 0 ? undefined : feeds[index]));
    this.surface.classList.toggle("split", feeds.length > 1);
    this.buttons.split.ariaPressed = String(feeds.length > 1);
    this.buttons.watch.ariaPressed = String(autopilot !== undefined);
    this.buttons.home.hidden = quest !== undefined;
    this.buttons.watch.hidden = !quest;
  }

  showReplay({ killCam, replaying }: Session): void {
    this.surface.classList.toggle("replaying", replaying);
    setText(this.buttons.replay, replaying ? "Skip" : "Replay");
    if (!replaying) return;
    const speed = killCam.replay.speed();
    setText(this.caption, killCam.again ? "◀◀ Again" : "● Replay");
    setText(this.pace, speed < 0.95 ? `Slow motion ×${speed.toFixed(2)}` : "Jump to skip");
    this.replay.style.backgroundColor = `rgb(0 0 0 / ${Math.max(1 - killCam.sinceJump / DIP_TIME, 0)})`;
  }

  showStory({ game, quest }: Session): void {
    const { line, near } = quest?.talk ?? {};
    this.speech.hidden = !line && (!near || near.heard);
    setText(this.speaker, line ? (line.deed.subject === game.hero ? "You" : line.deed.subject.name) : "E");
    setText(this.words, line?.text ?? `Talk to ${near?.who.name}`);

    this.goals.hidden = !quest;
    const health = Math.max(game.hero.health, 0);
    setText(this.hearts, "♥".repeat(health).padEnd(HEARTS, "♡"));
    this.hearts.ariaLabel = `${health} of ${HEARTS} hearts`;
    const tasks = quest?.tasks ?? [];
    if (tasks.every(({ done }) => done)) tasks.push({ text: "All done. Try another camera!", done: false });
    const next = tasks.find(({ done }) => !done);
    while (this.tasks.children.length > tasks.length) this.tasks.lastChild?.remove();
    tasks.forEach((task, index) => {
      const item = this.tasks.children[index] ?? this.tasks.appendChild(el("li"));
      setText(item, task.text);
      item.className = task.done ? "done" : task === next ? "next" : "";
    });
  }
}
