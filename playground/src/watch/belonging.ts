// Whether a report is that of a film.
import { CUT_LEAD, FLOAT_STEP } from "./animation";
import type { ShotSpan } from "./cut";
import type { Film } from "./film";
import type { Report } from "./report";
import { clock } from "./timeline";

const shotCount = ({ length }: ShotSpan[]) => `${length} shot${length === 1 ? "" : "s"}`;

/** Returns how a report differs from a film, or nothing if it is the film's own. */
export function differenceBetween(report: Report, film: Film): string | undefined {
  const carried = film.carried?.report;
  const own = carried ?? film.outline;
  if (report.shots.length !== own.shots.length)
    return `it has ${shotCount(report.shots)}, and the film has ${own.shots.length}`;
  const startOf = ({ start, from }: ShotSpan) => (film.isRetimed ? start : from);
  for (const [index, shot] of report.shots.entries()) {
    const [its, films] = [startOf(shot), startOf(own.shots[index] as ShotSpan)];
    if (Math.abs(its - films) > 2 * CUT_LEAD + Math.abs(its) * FLOAT_STEP)
      return `its shot ${index + 1} starts at ${its.toFixed(2)} s, and the film's at ${films.toFixed(2)} s`;
  }
  const [its = 0, films = 0] = [report, own].map(({ shots }) => shots.at(-1)?.end);
  // Without a report, the film's frame rate is only known to the nearest whole number.
  if (Math.abs(its - films) > Math.max(1.5 / report.fps, carried ? 0 : films / 500))
    return `it lasts ${clock(its, 1)}, and the film ${clock(films, 1)}`;
  if (carried)
    return carried.essence === report.essence
      ? undefined
      : "its reasons or figures are not those that the film carries";
  const names = report.story.map(({ subject }) => subject);
  if (names.length && !names.some((name) => film.colours.has(name))) return `the film has no actor named ${names[0]}`;
  return undefined;
}
