import { DirectionalLight, Scene, Vector3 } from "three";
import { el } from "../shell/dom";
import { discard } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import type { Screen } from "../shell/screen";
import { Daylight } from "../shell/sky";
import { toast, toastFault } from "../shell/toast";
import { Desk } from "./desk";
import { Film } from "./film";
import { readReport, type Report } from "./report";
import "./watch.css";

/** There are none unless `./run playground` has made them. */
const samples = import.meta.glob<string>("../../sample/*.{glb,json}", {
  query: "?url",
  import: "default",
  eager: true,
});
/** Metres before the camera, at the scale of people. */
const SHADOW_FOCUS = 12;

async function fetchSample([path, url]: [string, string]): Promise<File> {
  return new File([await (await fetch(url)).blob()], path.slice(path.lastIndexOf("/") + 1));
}

function invitation(): HTMLElement {
  return el(
    "div",
    { class: "panel card" },
    el("h2", {}, "Drop in a film and its report"),
    el("p", { class: "dim" }, "Scrub through its shots, and read the reason for each cut. This makes both files:"),
    el("pre", {}, "auteur film level.glb --take take.csv --events events.csv \\\n    -o film.glb --report film.json"),
    el("p", { class: "dim" }, "Play saves a level, a take and events. Files are read here, and sent nowhere."),
  );
}

class Watch implements Mode {
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.scene);
  /** From the camera, for levels that are all indoors. */
  private readonly fill = new DirectionalLight(0xffffff, 0.7);
  private desk?: Desk;
  /** The last one opened, which may be waiting for its film. */
  private report?: Report;

  constructor(
    private readonly root: HTMLElement,
    private readonly screen: Screen,
  ) {
    this.scene.add(this.fill);
    root.append(invitation());
  }

  press(event: KeyboardEvent): boolean {
    return this.desk?.press(event) ?? false;
  }

  frame(dt: number): void {
    this.desk?.reel.advance(dt);
  }

  draw(): void {
    if (!this.desk) return;
    const { film, reel, view } = this.desk;
    film.seek(reel.time);
    film.costumes.act(reel.time, reel.happening);
    const ahead = film.camera.getWorldDirection(new Vector3());
    this.fill.position.copy(ahead).negate();
    this.daylight.fit(film.scale, film.camera.position.y - film.bottom);
    this.daylight.focus(ahead.multiplyScalar(SHADOW_FOCUS * film.scale).add(film.camera.position));
    this.desk.refresh();
    this.screen.draw(this.scene, film.camera, view);
  }

  async open(files: File[]): Promise<void> {
    const reportFile = files.find(({ name }) => /\.json$/i.test(name));
    const filmFile = files.find(({ name }) => /\.gl(b|tf)$/i.test(name));
    if (!reportFile && !filmFile)
      throw new Error(`Watch opens a film's .glb and its .json report, not ${files[0]?.name}.`);
    const report = reportFile && (await readReport(reportFile).catch(toastFault));
    if (report) this.report = report;
    const film = filmFile ? await Film.read(filmFile) : this.desk?.film;
    const fits = this.report !== undefined && film?.fits(this.report);
    if (report && !fits)
      toast(`${report.name} is ${film ? `not the report of ${film.name}` : "read"}. Drop in its own film.`);
    if (film && (filmFile || (report && fits))) this.show(film, fits ? this.report : undefined);
  }

  probe(): unknown {
    if (!this.desk) return null;
    const { film, reel } = this.desk;
    film.seek(reel.time);
    const { position, quaternion, fov } = film.camera;
    this.desk.refresh();
    const { time, index, playing } = reel;
    const pose = [...position, ...quaternion.toArray(), fov];
    return { time, index, playing, shots: reel.shots.length, pose, costumes: film.costumes.heights };
  }

  private show(film: Film, report?: Report): void {
    if (this.desk && this.desk.film !== film) discard(this.desk.film.root);
    this.scene.add(film.root);
    this.desk = new Desk(film, report);
    this.desk.reel.playing = !matchMedia("(prefers-reduced-motion)").matches;
    this.root.replaceChildren(...this.desk.parts);
  }
}

export const makeMode: ModeMaker = async (root, screen) => {
  const watch = new Watch(root, screen);
  const fetching = Object.entries(samples).map(fetchSample);
  if (fetching.length)
    await Promise.all(fetching)
      .then((files) => watch.open(files))
      .catch(toastFault);
  return watch;
};
