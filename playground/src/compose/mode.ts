import { blocksCamera, Camera, type Director, FollowDirector, load, SentenceDirector } from "auteur";
import { applyView } from "auteur/three";
import { DirectionalLight, OrthographicCamera, PerspectiveCamera, Scene } from "three";
import { eyeLevel } from "../level/figure";
import { type Course, droppedCourse, islandCourse } from "../play/course";
import { button, el, setText } from "../shell/dom";
import { download } from "../shell/files";
import { discard, loadGlb } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import type { Screen } from "../shell/screen";
import { Daylight } from "../shell/sky";
import { toast } from "../shell/toast";
import { Veil } from "../shell/veil";
import "./compose.css";
import { Dials } from "./dials";
import { Overview } from "./overview";
import { OPENING, Prompt } from "./prompt";
import { commandFor, sentenceIn, STYLE_FILE } from "./saved-style";
import { Scores, scoresOf } from "./scores";
import { NAMES, Troupe } from "./troupe";

const FIRST_STEP = 1 / 60;

class Compose implements Mode {
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.scene);
  /** From the camera, since a dropped level may be all indoors. */
  private readonly fill = new DirectionalLight(0xffffff, 1.2);
  private readonly deep = new PerspectiveCamera();
  private readonly flat = new OrthographicCamera();
  private readonly overview = new Overview(this.scene);
  private readonly scores = new Scores();
  private readonly prompt = new Prompt(NAMES, (sentence) => this.direct(sentence));
  private readonly dials = new Dials((frames) => this.restyle(frames));
  private readonly readout = el("p", { class: "figure readout" });
  private readonly veil = new Veil();
  private readonly picture = el(
    "div",
    { class: "thirds", role: "img", "aria-label": "The shot" },
    this.veil.element,
    this.readout,
  );
  private readonly walk = button("Walk", () => this.setWalking(!this.troupe.walking), { "aria-pressed": "false" });
  private course = islandCourse();
  private troupe = new Troupe(this.course);
  private camera = new Camera();
  private director: Director = new SentenceDirector();
  /** Empty while the sliders frame the shot. */
  private sentence = OPENING;

  constructor(
    private readonly root: HTMLElement,
    private readonly screen: Screen,
  ) {
    const save = button("Save style", () => this.save());
    const reset = button("Reset", () => this.readStyle("", STYLE_FILE));
    const plan = el("div", { class: "plan" }, this.overview.view, this.overview.legend);
    const actions = el("div", { class: "row actions" }, this.walk, reset, save);
    const side = el("aside", { class: "panel" }, actions, this.scores.element, this.dials.element);
    root.append(
      el("div", { class: "gate" }, this.picture),
      el("div", { class: "controls" }, this.prompt.element, plan, side),
    );
    this.begin();
  }

  private get lens(): PerspectiveCamera | OrthographicCamera {
    return this.camera.view.lens.orthographic ? this.flat : this.deep;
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
    const view = this.camera.update(course.world, troupe.stage, this.director, dt);
    applyView(view, this.lens);
    this.overview.follow(this.lens.position, troupe.lead.figure.root.position, dt);
  }

  draw(): void {
    const { screen, troupe, overview } = this;
    const { view } = this.camera;
    const shot = this.director.shot();
    const feet = troupe.lead.figure.root.position;
    this.scores.show(scoresOf(this.director, troupe.stage, this.camera));
    if (view.transition !== "dissolve") this.veil.blacken();
    this.veil.show(view.transition === "cut" ? 0 : 1 - view.transitionProgress);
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
        toast(`Composing with ${file.name}.`);
      } else {
        this.moveTo(droppedCourse((await loadGlb(file)).scene, file));
        toast(`Composing in ${file.name}.`);
      }
    }
  }

  probe(): unknown {
    const { view } = this.camera;
    const actors = this.troupe.members.map(({ name, figure: { root, height } }) => {
      const head = root.position.clone().setY(root.position.y + eyeLevel * height);
      return [
        name,
        { feet: root.position, distance: head.distanceTo(this.lens.position), screen: head.project(this.lens) },
      ];
    });
    const isClear = !this.course.world.overlaps(view.pose.position, view.lens.nearPlane, blocksCamera);
    const { pose, lens, visible } = view;
    return {
      pose,
      lens,
      scores: scoresOf(this.director, this.troupe.stage, this.camera),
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
    for (const handle of [this.camera, this.director, this.troupe.stage]) handle.dispose();
    this.scene.add(this.fill);
    this.course = course;
    this.troupe = new Troupe(course);
    this.camera = new Camera();
    this.director = new SentenceDirector();
    this.begin();
  }

  /** Throws if the sentence is refused, and the shot stays as it was. Without one, the camera follows the fox. */
  private direct(sentence: string): void {
    const { troupe, dials } = this;
    const director = sentence ? new SentenceDirector(dials.style) : new FollowDirector(troupe.lead.actor, dials.style);
    if (director instanceof SentenceDirector) director.play(troupe.stage, sentence);
    if (this.camera.view.shot !== 0 && /^\s*dissolve/i.test(sentence)) {
      this.draw();
      this.veil.keep(this.screen.canvas);
    }
    // A new camera remembers nothing, so a sentence gives the same picture whatever came before it.
    for (const handle of [this.director, this.camera]) handle.dispose();
    this.director = director;
    this.camera = new Camera();
    this.sentence = sentence;
    this.root.classList.toggle("by-sentence", sentence !== "");
    this.frame(0); // A director has no goals to show until it has directed.
  }

  private restyle(frames: boolean): void {
    if (frames && this.sentence) this.prompt.say("");
    else this.director.setStyle(this.dials.style);
  }

  private readStyle(toml: string, name: string): void {
    this.dials.read(toml, name);
    this.director.setStyle(this.dials.style);
    this.prompt.say(sentenceIn(toml));
  }

  private setWalking(walking: boolean): void {
    this.troupe.walking = walking;
    this.walk.ariaPressed = String(walking);
  }

  private save(): void {
    const command = commandFor(this.sentence);
    download(STYLE_FILE, `# ${command}\n${this.dials.style.write()}`);
    toast(`Saved ${STYLE_FILE}. Film with it: ${command}`);
  }
}

export const makeMode: ModeMaker = async (root, screen) => {
  await load();
  return new Compose(root, screen);
};
