import { el, setText } from "../shell/dom";
import { wrap, yawOf } from "./actor";
import type { Device } from "./controls";
import { HEARTS } from "./game";
import type { Session } from "./session";

/** What to press to talk, and to skip a replay. */
const PROMPTS: Record<Device, { talk: string; skip: string }> = {
  keys: { talk: "Press E", skip: "Space to skip" },
  pad: { talk: "Press B", skip: "A to skip" },
  touch: { talk: "Tap Talk", skip: "" },
};

/** What the game has to say: the goals, the speech, and the caption of a replay. */
export class Story {
  private readonly hearts = el("span", { class: "hearts", role: "img" });
  private readonly tasks = el("ul");
  private readonly goals = el("div", { class: "panel goals" }, this.hearts, this.tasks);
  private readonly speaker = el("b");
  private readonly words = el("span");
  private readonly speech = el("p", { class: "panel speech", "aria-live": "polite" }, this.speaker, this.words);
  private readonly heading = el("b");
  private readonly pace = el("span");
  private readonly caption = el("p", { class: "panel caption" }, this.heading, this.pace);
  readonly root = el("div", { class: "story" }, this.speech, this.goals, this.caption);

  show(session: Session, device: Device): void {
    this.showSpeech(session, device);
    this.showGoals(session);
    this.showCaption(session, device);
  }

  private showSpeech({ game, quest, replaying, autopilot }: Session, device: Device): void {
    const { line, near } = quest?.talk ?? {};
    const prompts = near && !near.heard && !autopilot;
    this.speech.hidden = replaying || !(line || prompts);
    const speaker = line?.deed.subject === game.hero ? "You" : line?.deed.subject.name;
    setText(this.speaker, speaker ?? PROMPTS[device].talk);
    setText(this.words, line?.text ?? `to speak to ${near?.who.name}`);
    this.speech.classList.toggle("prompt", !line);
  }

  private showGoals({ game, quest, feeds, replaying }: Session): void {
    this.goals.hidden = replaying || !quest;
    const health = Math.max(game.hero.health, 0);
    setText(this.hearts, "♥".repeat(health).padEnd(HEARTS, "♡"));
    this.hearts.ariaLabel = `${health} of ${HEARTS} hearts`;
    const tasks = quest?.tasks ?? [];
    if (tasks.every(({ done }) => done)) tasks.push({ text: "All done. Try another camera!", done: false });
    const next = tasks.find(({ done }) => !done);
    // The next goal's arrow points the way that the stick must be pushed to get there.
    const bearing = next?.mark ? wrap(feeds[0].controlYaw - yawOf(game.hero.toward(next.mark.position))) : 0;
    this.tasks.style.setProperty("--bearing", `${bearing.toFixed(0)}deg`);
    while (this.tasks.children.length > tasks.length) this.tasks.lastChild?.remove();
    tasks.forEach((task, index) => {
      const item = this.tasks.children[index] ?? this.tasks.appendChild(el("li"));
      setText(item, task.text);
      item.className = task.done ? "done" : task === next ? "next" : "";
    });
  }

  private showCaption({ killCam, replaying }: Session, device: Device): void {
    this.caption.hidden = !replaying;
    if (!replaying) return;
    const speed = killCam.replay.speed();
    setText(this.heading, killCam.again ? "◀◀ Again" : "● Replay");
    setText(this.pace, speed < 0.95 ? `Slow motion ×${speed.toFixed(2)}` : PROMPTS[device].skip);
  }
}
