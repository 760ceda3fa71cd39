// What the side panel says of a shot.
import { el, gauge } from "../shell/dom";
import type { Reel } from "./reel";
import type { ShotSpan } from "./report";
import { clock } from "./timeline";

const CAUSES = new Map([
  ["teleport", "The subject jumped, or came back somewhere else."],
  ["lost", "Too little of the subject was visible for too long."],
  ["safety", "No safe step led on from the last pose."],
  ["opening", "The film opens."],
  ["event", "An event called for a new shot."],
  ["prospect", "In a lull, this actor is the likeliest to matter next."],
  ["variety", "The last shot had run its course."],
  ["exit", "The last subject left the stage."],
  ["edit", "The editor chose it from the rushes."],
  ["pin", "The style pins this shot here."],
]);
const FATES = new Map([
  ["crosses_line", "crosses the line"],
  ["jump_cut", "a jump cut"],
]);

function causeOf({ cut, why }: ShotSpan, index: number): string {
  if (cut === undefined) return "Drop in the film's report to see the reasons and the events.";
  const word = cut === "new_shot" ? (why?.prompt ?? (index ? "The director asked for a new shot." : "opening")) : cut;
  return CAUSES.get(word) ?? word;
}

export function section(title: string, ...parts: Node[]): HTMLElement {
  return el("div", { class: "stack" }, el("h3", { class: "label" }, title), ...parts);
}

export function slateOf({ shot, shots, index }: Reel): HTMLElement[] {
  const { why, start, end } = shot;
  const parts = [
    section(
      `Shot ${index + 1} of ${shots.length}`,
      el("h2", {}, why?.shot || `Shot ${index + 1}`),
      el("p", { class: "figure dim" }, `${clock(start, 1)} to ${clock(end, 1)} · ${(end - start).toFixed(1)} s`),
    ),
    section("Why it cut", el("p", {}, causeOf(shot, index))),
  ];
  if (!why) return parts;
  parts.push(
    section(
      "What it shows",
      el("p", {}, shot.label ?? (why.event || why.subject)),
      gauge("Motivation", why.motivation).row,
    ),
  );
  const others = why.runnersUp.map(
    (other) => gauge(`${other.shot}: ${FATES.get(other.fate) ?? other.fate}`, other.motivation).row,
  );
  return others.length ? [...parts, section("Runners-up", ...others)] : parts;
}
