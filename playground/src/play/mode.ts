import { load } from "auteur";
import { MathUtils, Quaternion, type Vector2, Vector3 } from "three";
import { download } from "../shell/files";
import { discard, loadGlb } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import { aspectOf, type Screen } from "../shell/screen";
import { toast, toastFault } from "../shell/toast";
import { TICK, yawOf } from "./actor";
import { Controls } from "./controls";
import { type Course, droppedCourse, islandCourse } from "./course";
import { CAMERA_NAMES, type CameraName } from "./feed";
import { Hud } from "./hud";
import { Picture, sightThrough } from "./picture";
import { savePlay } from "./save";
import { Session } from "./session";
import { type Spawn, startAlong } from "./spawn";
import { ownTaste, readTaste } from "./taste";

/** Seconds of a person's own play that are worth a question before they are thrown away. */
const WORTH_KEEPING = 1;

class Play implements Mode {
  private readonly island = islandCourse();
  private taste = ownTaste();
  private cameras: [CameraName, CameraName] = ["orbit", "spring arm"];
  private split = false;
  private startsTried = 0;
  private session = new Session(this.island, this.taste, this.shown);
  private readonly picture: Picture;
  private readonly hud: Hud;
  private readonly controls: Controls;

  constructor(root: HTMLElement, screen: Screen) {
    this.picture = new Picture(screen);
    this.hud = new Hud(root, {
      choose: (view, camera) => this.choose(view, camera),
      split: () => {
        this.split = !this.split;
        this.recast();
      },
      watch: () => {
        if (this.session.autopilot) this.session.autopilot = undefined;
        else this.leaveFor("Watch it play", () => this.begin(this.island, true));
      },
      replay: () => (this.session.replaying ? this.session.killCam.stop() : this.session.killCam.showLatest()),
      home: () => this.leaveFor("Going to the island", () => this.begin(this.island)),
      restart: () => this.leaveFor("Restart", () => this.begin(this.session.game.course)),
      save: () => void this.save().catch(toastFault),
      startHere: () => {
        const { feet, grounded } = this.session.game.hero;
        this.moveStart(grounded ? { feet: feet.clone(), yaw: this.session.feeds[0].controlYaw } : undefined);
      },
      startElsewhere: () => {
        const { starts } = this.session.game.course;
        if (starts.length > 1) this.moveStart(starts[++this.startsTried % starts.length]);
        else toast("No other start was found. Pick a floor.");
      },
      press: (what) => this.controls.press(what),
    });
    this.controls = new Controls(this.hud.surface, {
      digit: (digit) => {
        const camera = CAMERA_NAMES[digit - 1];
        if (camera) this.choose(0, camera);
      },
      tap: (place) => {
        if (this.hud.placing) this.startAt(place);
        return this.hud.placing;
      },
    });
  }

  enter(): void {
    this.controls.start();
    this.settle();
  }

  leave(): void {
    this.controls.stop();
  }

  press(event: KeyboardEvent): boolean {
    return this.controls.keyDown(event);
  }

  frame(dt: number): void {
    if (!this.hud.asking) this.session.advance(dt, () => this.controls.read());
    const steps = this.controls.takeCameraSteps();
    const camera = CAMERA_NAMES.at((CAMERA_NAMES.indexOf(this.cameras[0]) + steps) % CAMERA_NAMES.length);
    if (steps && camera) this.choose(0, camera);
  }

  draw(): void {
    this.layOut();
    this.picture.draw(this.session, this.hud.monitors);
  }

  async open(files: File[]): Promise<void> {
    for (const file of files) await this.take(file).catch(toastFault);
  }

  probe() {
    const { game, quest, feeds, autopilot, killCam, replaying } = this.session;
    const { feet, yaw, grounded, swungAt } = game.hero;
    return {
      time: game.time,
      scripted: autopilot !== undefined,
      replay: replaying
        ? { moment: killCam.replay.moment(), speed: killCam.replay.speed(), again: killCam.again }
        : undefined,
      hero: { ...feet, yaw, grounded, swungAt },
      tasks: quest?.tasks.map(({ text, done }) => ({ text, done })) ?? [],
      line: quest?.talk.line?.text,
      views: feeds.map(({ name, remark, controlYaw, frames, meter }) => {
        const frame = frames?.[1];
        const ahead = new Vector3(0, 0, -1).applyQuaternion(frame?.rotation ?? new Quaternion());
        const aim = { yaw: yawOf(ahead), pitch: MathUtils.radToDeg(Math.asin(ahead.y)), fovY: frame?.lens.fovY };
        const range = frame?.position.distanceTo(feet);
        return { name, remark, controlYaw, ...aim, range, veil: frame?.veil?.share, ...meter.figures };
      }),
      heroOnPage: this.picture.heroOnPage,
    };
  }

  private get shown(): [CameraName, ...CameraName[]] {
    return this.split ? this.cameras : [this.cameras[0]];
  }

  private layOut(): void {
    this.hud.show(this.session, this.controls);
    this.hud.monitors.forEach(({ root, view }, index) => {
      const feed = this.session.feeds[index];
      if (feed && !root.hidden) feed.aspect = aspectOf(view);
      if (index === 0) this.session.killCam.aspect = aspectOf(view);
    });
  }

  /** New cameras take a step at once, so that there is always a picture. */
  private settle(): void {
    this.layOut();
    this.frame(TICK);
  }

  private recast(): void {
    this.session.show(this.shown);
    this.settle();
  }

  /** A camera that is in the other view changes places with this one. */
  private choose(view: number, camera: CameraName): void {
    if (this.cameras.includes(camera) && this.cameras[view] !== camera) this.cameras.reverse();
    this.cameras[view] = camera;
    this.recast();
  }

  private moveStart(spawn: Spawn | undefined): void {
    if (!spawn) return toastFault("The fox cannot stand there. Pick a floor with room.");
    this.session.game.moveStart(spawn);
    this.settle();
  }

  /** `place` is in the page's pixels. */
  private startAt(place: Vector2): void {
    const { feeds, game, replaying } = this.session;
    for (const [index, { view }] of this.hud.monitors.entries()) {
      const frame = feeds[index]?.frames?.[1];
      const sight = frame && !replaying && sightThrough(frame, view, place);
      if (sight) return this.moveStart(startAlong(game.course.ground, sight));
    }
  }

  /** Calls `leave` at once, or if there is a play to lose, once the visitor agrees. `action` names what they did. */
  private leaveFor(action: string, leave: () => void): void {
    if (this.session.played < WORTH_KEEPING) return leave();
    if (this.controls.locked) document.exitPointerLock();
    this.hud.leaving.ask(action, leave);
  }

  private begin(course: Course, scripted = false): void {
    const old = this.session;
    this.session = new Session(course, this.taste, this.shown, scripted);
    old.dispose();
    this.hud.reset();
    this.startsTried = 0;
    if (![this.island, course].includes(old.game.course)) discard(old.game.course.root);
    this.settle();
  }

  private async take(file: File): Promise<void> {
    if (/\.gl(b|tf)$/i.test(file.name)) {
      // A browser refuses to read a file again once it has changed on disk, and Save play needs the level as it is now.
      const copy = new File([await file.arrayBuffer()], file.name);
      const course = droppedCourse((await loadGlb(copy)).scene, copy);
      return this.leaveFor(`Opening ${file.name}`, () => {
        this.begin(course);
        toast(`You are in ${file.name}.`);
      });
    }
    if (!/\.toml$/i.test(file.name)) {
      throw new Error(`Cannot use ${file.name}. Play takes a level as .glb, and a style or a learned model as .toml.`);
    }
    const taste = readTaste(this.taste, await file.text(), file.name);
    toast(`${taste.model === this.taste.model ? "The style" : "The adaptive camera's model"} is now ${file.name}.`);
    this.session.crew.rehire((this.taste = taste));
    this.recast();
  }

  private async save(): Promise<void> {
    const { zip, commands } = await savePlay(this.session);
    download("play.zip", zip);
    this.hud.saved.show(commands, this.session.quest !== undefined);
  }
}

export type PlayState = ReturnType<Play["probe"]>;

export const makeMode: ModeMaker = async (root, screen) => {
  await load();
  return new Play(root, screen);
};
