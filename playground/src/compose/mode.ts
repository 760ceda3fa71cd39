import { blocksCamera, Camera, type Director, FollowDirector, load, Shot, Style } from "auteur";
import { applyView } from "auteur/three";
import { DirectionalLight, PerspectiveCamera, Scene } from "three";
import { eyeLevel } from "../level/figure";
import { type Course, droppedCourse, islandCourse } from "../play/course";
import { button, el, setText } from "../shell/dom";
import { download } from "../shell/files";
import { discard, loadGlb } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import type { Screen } from "../shell/screen";
import { Daylight } from "../shell/sky";
import { toast } from "../shell/toast";
import "./compose.css";
import { Dials } from "./dials";
import { Overview } from "./overview";
import { OPENING, Prompt } from "./prompt";
import { Scores } from "./scores";
import { Troupe } from "./troupe";

const STYLE_FILE = "style.toml";
const FIRST_STEP = 1 / 60;

class Compose implements Mode {
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.scene);
  /** From the camera, since a dropped level may be all indoors. */
  private readonly fill = new DirectionalLight(0xffffff, 1.2);
  private readonly lens = new PerspectiveCamera();
  private readonly overview = new Overview(this.scene);
  private readonly scores = new Scores();
  private readonly prompt = new Prompt((sentence) => this.direct(sentence));
  private readonly dials = new Dials((frames) => this.restyle(frames));
  private readonly readout = el("p", { class: "figure readout" });
  private readonly picture = el("div", { class: "thirds", role: "img", "aria-label": "The shot" }, this.readout);
  private readonly walk = button("Walk", () => this.setWalking(!this.troupe.walking), { "aria-pressed": "false" });
  private course = islandCourse();
  private troupe = new Troupe(this.course);
  private camera = new Camera();
  private director: Director = new Shot();
  /** Empty while the sliders frame the shot. */
  private sentence = OPENING;
  private shotId = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly screen: Screen,
  ) {
    const save = button("Save style", () => this.save());
    const reset = button("Reset", () => this.readStyle("", STYLE_FILE));
    const plan = el("div", { class: "plan" }, this.overview.view, this.overview.legend);
    const actions = el("div", { class: "row actions" }, this.walk, reset, save);
    const side = el("aside", { class: "panel" }, this.scores.element, this.dials.element, actions);
    root.append(
      el("div", { class: "gate" }, this.picture),
      el("div", { class: "controls" }, this.prompt.element, plan, side),
    );
    this.begin();
  }

  enter(): void {
    this.frame(FIRST_STEP);
  }

  leave(): void {
    this.setWalking(false);
  }

  frame(dt: number): void {
    const { troupe, course } = this;
    troupe.advance(dt);
    course.island?.setTime(troupe.stage.time());
    applyView(this.camera.update(course.world, troupe.stage, this.director, dt), this.lens);
    this.overview.follow(this.lens.position, troupe.lead.figure.root.position, dt);
  }

  draw(): void {
    const { screen, troupe, overview } = this;
    const { view } = this.camera;
    const shot = this.director.shot();
    const feet = troupe.lead.figure.root.position;
    this.scores.show(shot, troupe.stage, view);
    setText(this.readout, `${view.lens.fovY.toFixed(0)}° lens · focus ${view.focusDistance.toFixed(1)} m`);
    this.daylight.focus(feet);
    this.fill.position.subVectors(this.lens.position, feet);
    overview.trace(this.camera);
    // On a narrow page the second view scrolls under the first, so it is drawn before it.
    overview.draw(screen, this.course.island ? undefined : feet.y);
    const leading = troupe.members.find(({ actor }) => actor === shot.subjects[0]?.actor)?.figure;
    leading?.setFade(view.fade);
    screen.renderer.shadowMap.autoUpdate = false;
    screen.draw(this.scene, this.lens, this.picture);
    screen.renderer.shadowMap.autoUpdate = true;
    leading?.setFade(0);
  }

  async open(files: File[]): Promise<void> {
    for (const file of files) {
      if (/\.toml$/i.test(file.name)) {
        this.readStyle(await file.text(), file.name);
        toast(`The sliders are set from ${file.name}. Its other keys are not used here.`);
      } else {
        this.moveTo(droppedCourse((await loadGlb(file)).scene, file));
        toast(`Composing in ${file.name}.`);
      }
    }
  }

  probe(): unknown {
    const { view } = this.camera;
    this.scores.show(this.director.shot(), this.troupe.stage, view);
    const actors = this.troupe.members.map(({ name, figure: { root, height } }) => {
      const head = root.position.clone().setY(root.position.y + eyeLevel * height);
      return [
        name,
        { feet: root.position, distance: head.distanceTo(this.lens.position), screen: head.project(this.lens) },
      ];
    });
    const isClear = !this.course.world.overlaps(view.pose.position, view.lens.nearPlane, blocksCamera);
    const { pose, lens, score, visible } = view;
    return {
      pose,
      lens,
      score,
      visible,
      isClear,
      actors: Object.fromEntries(actors),
      lines: this.overview.trace(this.camera),
    };
  }

  private begin(): void {
    this.scene.add(this.course.root, this.troupe.root);
    this.setWalking(false);
    this.direct(this.sentence);
    this.frame(FIRST_STEP);
    this.overview.follow(this.lens.position, this.troupe.lead.figure.root.position, Infinity);
  }

  private moveTo(course: Course): void {
    for (const { root } of [this.course, this.troupe]) discard(root);
    for (const handle of [this.camera, this.troupe.stage]) handle.dispose();
    this.scene.add(this.fill);
    this.course = course;
    this.troupe = new Troupe(course);
    this.camera = new Camera();
    this.begin();
  }

  /** Throws if the sentence is refused, and the shot stays as it was. */
  private direct(sentence: string): void {
    const style = new Style(this.dials.toml);
    const director = sentence ? new Shot(style) : new FollowDirector(this.troupe.lead.actor, style);
    style.dispose();
    if (director instanceof Shot) {
      director.compose(this.troupe.stage, sentence);
      if (sentence !== this.sentence) this.shotId++;
      director.set({ id: this.shotId, opening: "blend" });
    }
    this.director.dispose();
    this.director = director;
    this.sentence = sentence;
    this.root.classList.toggle("by-sentence", sentence !== "");
    this.frame(0); // A director has no goals to show until it has directed.
  }

  private restyle(frames: boolean): void {
    if (frames) this.prompt.clear();
    this.direct(frames ? "" : this.sentence);
  }

  private readStyle(toml: string, name: string): void {
    this.dials.read(toml, name);
    this.restyle(true);
  }

  private setWalking(walking: boolean): void {
    this.troupe.walking = walking;
    this.walk.ariaPressed = String(walking);
  }

  private save(): void {
    const shot = this.sentence ? `--shot '${this.sentence}'` : "--subject NAME";
    const command = `auteur film level.glb --take take.csv ${shot} --style ${STYLE_FILE} -o film.mp4`;
    download(STYLE_FILE, `# ${command.replace(/\p{Cc}/gu, " ")}\n${this.dials.toml}`);
    toast(`Saved ${STYLE_FILE}. Film with it: ${command}`);
  }
}

export const makeMode: ModeMaker = async (root, screen) => {
  await load();
  return new Compose(root, screen);
};
