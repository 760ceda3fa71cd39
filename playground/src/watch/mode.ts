import { DirectionalLight, Scene, Vector3 } from "three";
import { el } from "../shell/dom";
import { discard } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import type { Screen } from "../shell/screen";
import { Daylight } from "../shell/sky";
import { toast, toastFault } from "../shell/toast";
import { differenceBetween } from "./belonging";
import { Desk } from "./desk";
import { Film } from "./film";
import { readReport, type Report } from "./report";
import { type Screening, screeningOf } from "./screening";
import "./watch.css";

/** There are none unless `./run playground` has made them. */
const samples = import.meta.glob<string>("../../sample/*.glb", {
  query: "?url",
  import: "default",
  eager: true,
});
/** Metres before the camera, at the scale of people. */
const SHADOW_FOCUS = 12;
/** The fill light is above the camera and to its left, so that the walls of a corner differ. */
const TO_FILL = new Vector3(-0.9, 0.8, 0.7);

async function fetchSample([path, url]: [string, string]): Promise<File> {
  return new File([await (await fetch(url)).blob()], path.slice(path.lastIndexOf("/") + 1));
}

function invitation(): HTMLElement {
  return el(
    "div",
    { class: "panel card" },
    el("h2", {}, "Drop in a film"),
    el("p", { class: "dim" }, "Read the reason for each cut, and give notes on its shots. This makes one:"),
    el("pre", {}, "auteur film level.glb --take take.csv --events events.csv -o film.glb"),
    el("p", { class: "dim" }, "Play saves a level, a take and events. Files are read here, and sent nowhere."),
  );
}

/** Throws a message fit to show, unless the file is the film's own report. */
async function reportOf(film: Film, file: File): Promise<Report> {
  const report = await readReport(file);
  const difference = differenceBetween(report, film);
  if (difference) throw new Error(`${file.name} is not the report of ${film.name}: ${difference}. It is left out.`);
  return report;
}

class Watch implements Mode {
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.scene);
  /** For levels that are all indoors. */
  private readonly fill = new DirectionalLight(0xffffff, 0.7);
  private desk?: Desk;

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
    const { desk } = this;
    if (!desk) return;
    const { cut, index, time, shot, playing } = desk.reel;
    desk.refresh();
    const blend = cut.aim(index, time);
    // Through a dissolve the last shot's camera stays where it was, and its action goes on.
    if (blend?.kind === "dissolve" && index > 0) {
      this.drawShot(desk, index - 1);
      desk.gate.veil.keep(this.screen.canvas);
    }
    this.drawShot(desk, index);
    desk.gate.cover(shot, time - shot.start, blend, playing);
  }

  async open(files: File[]): Promise<void> {
    const [filmFile, reportFile, editFile] = [/\.gl(b|tf)$/i, /\.json$/i, /\.edit$/i].map((ending) => {
      const [first, ...others] = files.filter(({ name }) => ending.test(name));
      for (const { name } of others) toast(`Left out ${name}, since Watch shows one film at a time.`);
      return first;
    });
    const film = filmFile ? await Film.read(filmFile) : this.desk?.screening.film;
    if (!film) throw new Error(`Open ${files[0]?.name} together with its film's .glb.`);
    const report = reportFile && (await reportOf(film, reportFile).catch(toastFault));
    if (filmFile && !this.mayLeaveFilm()) return discard(film.root);
    if (filmFile || (report && !film.carried)) this.show(await screeningOf(film, report || undefined));
    if (!editFile) return;
    const { pad, screening } = this.desk as Desk;
    if (!pad) throw new Error(`Cannot show ${editFile.name} on ${film.name}. ${screening.room as string}`);
    await pad.open(editFile);
  }

  probe(): unknown {
    if (!this.desk) return null;
    const { film } = this.desk.screening;
    const { cut, time, index, playing, shots, end } = this.desk.reel;
    cut.aim(index, time);
    const { position, quaternion, fov } = film.camera;
    film.pose(cut.animationTime(index, time));
    this.desk.refresh();
    const pose = [...position, ...quaternion.toArray(), fov];
    const places = film.root.children.map((node) => [node.userData.name as string, node.position.toArray()]);
    const actors = { costumes: film.costumes.heights, places: Object.fromEntries(places) as unknown };
    return { time, end, index, playing, shots: shots.length, pose, ...actors };
  }

  private drawShot({ screening: { film }, reel, gate }: Desk, index: number): void {
    const animationTime = reel.cut.animationTime(index, reel.time);
    reel.cut.aim(index, reel.time);
    film.pose(animationTime);
    film.costumes.act(animationTime, reel.time, reel.happening);
    const ahead = film.camera.getWorldDirection(new Vector3());
    this.fill.position.copy(TO_FILL).applyQuaternion(film.camera.quaternion);
    this.daylight.fit(film.scale, film.camera.position.y - film.bottom);
    this.daylight.focus(ahead.multiplyScalar(SHADOW_FOCUS * film.scale).add(film.camera.position));
    this.screen.draw(this.scene, film.camera, gate.view);
  }

  private mayLeaveFilm(): boolean {
    const { room, film } = this.desk?.screening ?? {};
    return (
      typeof room !== "object" || room.isSaved || confirm(`Your notes on ${film?.name} are not saved. Discard them?`)
    );
  }

  private show(screening: Screening): void {
    const { film, room } = this.desk?.screening ?? {};
    if (film && film !== screening.film) discard(film.root);
    if (typeof room === "object") room.dispose();
    this.scene.add(screening.film.root);
    this.desk = new Desk(screening);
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
