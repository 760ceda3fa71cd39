import { headShare } from "../level/figure";
import { Character } from "./actor";
import { type Deed, type Game, STATISTICS, type Statistic } from "./game";
import type { Frame } from "./meter";

/** Later play is not kept. */
export const LONGEST_LOG_MINUTES = 30;
/** All but the hero get a row in every so many steps. */
const SPARSE_STEPS = 6;
const TAKE_COLUMNS = "time,actor,x,y,z,yaw,height,width,kind,head_size,teleport";

interface Stay {
  start: number;
  end: number;
  area: string;
  play: Statistic[];
}

const fixed = (digits: number, ...numbers: number[]) => numbers.map((number) => number.toFixed(digits)).join();
const table = (heading: string, rows: string[]) => `${[heading, ...rows].join("\n")}\n`;

/** A play as the tables of docs/files.md and docs/adaptive.md. Its first step is at time 0. */
export class Log {
  /** The time of the last step that was kept. */
  seconds = 0;
  private origin: number | undefined;
  private steps = 0;
  private readonly take: string[] = [];
  /** The take with the gems and the button too, which a film would show as boxes. */
  private readonly objects: string[] = [];
  private readonly track: string[] = [];
  private readonly deeds: Deed[] = [];
  private readonly stays: Stay[] = [];

  constructor(private readonly game: Game) {}

  /** After each step, with the frame that the player saw. */
  add({ position, rotation, lens, cut }: Frame): void {
    const { actors, hero, news } = this.game;
    const time = this.game.time - (this.origin ??= this.game.time);
    if (time > 60 * LONGEST_LOG_MINUTES) return;
    this.seconds = time;
    for (const actor of this.steps % SPARSE_STEPS ? [hero] : actors.filter(({ present }) => present)) {
      const { feet, yaw, height, radius } = actor;
      const box = fixed(3, ...feet.toArray(), yaw, height, 2 * radius);
      const shape = actor instanceof Character ? `person,${fixed(3, headShare * height)}` : "prop,";
      const row = `${fixed(5, time)},${actor.name},${box},${shape},${+actor.teleported}`;
      this.objects.push(row);
      if (actor instanceof Character) this.take.push(row);
    }
    const pose = fixed(6, ...position.toArray(), ...rotation.toArray(), lens.fovY);
    this.track.push(`${fixed(5, time)},${pose},${+(cut && this.steps > 0)}`);
    ++this.steps;

    const stay = this.stays.at(-1);
    if (stay) stay.end = time;
    for (const item of news) {
      if ("begins" in item) this.deeds.push(item.begins);
      if ("enters" in item) this.stays.push({ start: time, end: time, area: item.enters, play: [] });
      if ("counts" in item) this.stays.at(-1)?.play.push(item.counts);
    }
  }

  /** By file name. A dropped level has no areas, and nothing in it has a kind. */
  tables(): Record<string, string> {
    const clock = (time: number) => Math.min(time - (this.origin ?? 0), this.seconds);
    const events = this.deeds.map(({ start, end, action, subject, target, importance }) =>
      [
        fixed(3, clock(start), clock(end)),
        action,
        subject.name,
        target instanceof Character ? target.name : "",
        importance,
      ].join(),
    );
    const stays = this.stays
      .filter(({ area, start, end }) => area && end > start)
      .map(({ start, end, area, play }) =>
        [fixed(5, start, end), area, ...STATISTICS.map((name) => play.filter((one) => one === name).length)].join(),
      );
    const kinds = this.game.actors.flatMap(({ name, kind, radius }) => (kind ? `${name},${kind},${radius}` : []));
    return {
      "take.csv": table(TAKE_COLUMNS, this.take),
      "events.csv": table("start,end,action,subject,targets,importance", events),
      "camera.csv": table("time,x,y,z,qx,qy,qz,qw,fov_y,cut", this.track),
      ...(stays.length > 0 && {
        "objects.csv": table(TAKE_COLUMNS, this.objects),
        "areas.csv": table(`start,end,area,${STATISTICS.join()}`, stays),
        "kinds.csv": table("actor,kind,radius", kinds),
      }),
    };
  }
}
