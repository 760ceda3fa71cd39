// What the side panel says of a shot.
import { el, gauge } from "../shell/dom";
import type { Reel } from "./reel";
import type { ShotSpan } from "./cut";

const CAUSES = new Map([
  ["teleport", "The subject jumped, or came back somewhere else."],
  ["lost", "Too little of the subject was visible for too long."],
  ["safety", "No safe step led on from the last pose."],
  ["opening", "The film opens."],
  ["event", "An event called for a new shot."],
  ["prospect", "In a lull, this actor is the likeliest to matter next."],
  ["variety", "The last shot had run its course."],
  ["exit", "The last subject left the stage."],
  ["pin", "The style or a note pins this shot here."],
  ["note", "A note changed this shot."],
]);
const FATES = new Map([
  ["crosses_line", "crosses the line"],
  ["jump_cut", "a jump cut"],
]);

function causeOf({ cut, why }: ShotSpan, index: number): string {
  if (cut === undefined) return "This film does not carry its report. Open that to see the reasons and the events.";
  const word = cut === "new_shot" ? (why?.prompt ?? (index ? "The director asked for a new shot." : "opening")) : cut;
  if (word === "edit" && why)
    return `The editor cut here to ${why.event ? `show “${why.event}”` : `stay with ${why.subject}`}.`;
  return CAUSES.get(word) ?? word;
}

export function section(title: string, ...parts: Node[]): HTMLElement {
  return el("div", { class: "stack" }, el("h3", { class: "label" }, title), ...parts);
}

/** What a shot does with time, in words such as "12 s later" and "slow motion". */
export function timingOf({ jump, repeats, slowed }: ShotSpan): string[] {
  const skip = jump > 0 && !repeats && `${jump.toFixed(jump < 1 ? 1 : 0)} s later`;
  return [skip, repeats && "replay", slowed && "slow motion"].filter((words) => typeof words === "string");
}

export function headingOf({ shot, shots, index }: Reel): HTMLElement {
  const { why, start, end, from, name } = shot;
  const span = `${(end - start).toFixed(1)} s, from ${from.toFixed(1)} s in the take`;
  return section(
    `Shot ${index + 1} of ${shots.length}${name ? ` · ${name}` : ""}`,
    el("h2", {}, why?.shot || `Shot ${index + 1}`),
    el("p", { class: "figure dim" }, span),
  );
}

export function reasonsOf({ shot, index }: Reel): HTMLElement[] {
  const { why } = shot;
  const parts = [section("Why it cut", el("p", {}, causeOf(shot, index)))];
  if (!why) return parts;
  const motivation = why.motivation === undefined ? [] : [gauge("How well it suits", why.motivation).row];
  parts.push(section("What it shows", el("p", {}, shot.label || why.event || why.subject), ...motivation));
  const others = why.runnersUp.map(
    (other) => gauge(`${other.shot}: ${FATES.get(other.fate) ?? other.fate}`, other.motivation).row,
  );
  return others.length ? [...parts, section("Runners-up", ...others)] : parts;
}
