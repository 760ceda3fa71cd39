import {
  allSubjects,
  type Camera,
  type Director,
  type Goal,
  SentenceDirector,
  type Stage,
  type TermScore,
} from "auteur";
import { el, gauge, setText } from "../shell/dom";

/** The library's line between a term that is met and one that is plainly missed. */
const PASS_MARK = 0.5;

function wordsFor(goal: Required<Goal>): string {
  const given = (value: number | null, name: string, decimals: number, unit = "") =>
    value === null ? [] : [`${name} ${value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "")}${unit}`];
  switch (goal.kind) {
    case "visibility":
      return "in view";
    case "size":
      return `size ${goal.share.toFixed(2)}`;
    case "vantage":
      return [...given(goal.bearing, "bearing", 0, "°"), ...given(goal.elevation, "up", 0, "°")].join(", ");
    case "screenPosition":
      return `at ${[...given(goal.x, "x", 2), ...given(goal.y, "y", 2), ...(goal.lookRoom ? ["look room"] : [])].join(", ")}`;
    case "region":
      return "camera in its region";
  }
}

/** How well the picture meets each term of a sentence, or each goal of any other shot. */
export function scoresOf(director: Director, stage: Stage, camera: Camera): TermScore[] {
  if (director instanceof SentenceDirector) {
    return Array.from({ length: director.review(stage, camera) }, (_, index) => director.termScore(index));
  }
  const { goals, subjects } = director.shot();
  return goals.map((goal, index) => {
    const subject = goal.subject === allSubjects ? undefined : subjects[goal.subject];
    const term = `${subject ? stage.name(subject.actor) : "all"} ${wordsFor(goal)}`;
    return { term, outcome: "", score: camera.view.scores[index] ?? 0 };
  });
}

/** A bar for each score. One that is missed also says what the picture has instead. */
export class Scores {
  private readonly verdict = el("span", { class: "verdict" });
  private readonly list = el("div", { class: "goals" });
  readonly element = el(
    "div",
    { class: "stack" },
    el("h2", { class: "label heading" }, "Goals", this.verdict),
    this.list,
  );
  private rows: { bar: ReturnType<typeof gauge>; instead: HTMLElement }[] = [];
  private terms = "";

  show(scores: TermScore[]): void {
    const terms = scores.map(({ term }) => term);
    if (terms.join() !== this.terms) {
      this.terms = terms.join();
      this.rows = terms.map((term) => ({ bar: gauge(term), instead: el("p", { class: "fault" }) }));
      this.list.replaceChildren(...this.rows.flatMap(({ bar, instead }) => [bar.row, instead]));
    }
    this.rows.forEach(({ bar, instead }, index) => {
      const { score = 0, outcome = "" } = scores[index] ?? {};
      bar.set(score);
      setText(instead, score < PASS_MARK ? outcome : "");
    });
    const missed = scores.filter(({ score }) => score < PASS_MARK).length;
    setText(this.verdict, missed ? `${missed} missed` : "all met");
    this.verdict.classList.toggle("missed", missed > 0);
  }
}
