import { allSubjects, type Goal, type ShotState, type Stage, type View } from "auteur";
import { el, gauge, setText } from "../shell/dom";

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

/** A bar for each goal of the shot. */
export class Scores {
  private readonly mean = el("span", { class: "figure" });
  private readonly list = el("div", { class: "goals" });
  readonly element = el("div", { class: "stack" }, el("h2", { class: "label heading" }, "Goals", this.mean), this.list);
  private gauges: ReturnType<typeof gauge>[] = [];
  private names = "";

  show({ goals, subjects }: ShotState, stage: Stage, view: View): void {
    const names = goals.map((goal) => {
      const subject = goal.subject === allSubjects ? undefined : subjects[goal.subject];
      return `${subject ? stage.name(subject.actor) : "all"} ${wordsFor(goal)}`;
    });
    if (names.join() !== this.names) {
      this.names = names.join();
      this.gauges = names.map((name) => gauge(name));
      this.list.replaceChildren(...this.gauges.map(({ row }) => row));
    }
    this.gauges.forEach((one, index) => one.set(view.scores[index] ?? 0));
    setText(this.mean, view.score.toFixed(2));
  }
}
