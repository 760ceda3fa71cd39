import { load } from "auteur";
import { MathUtils, Quaternion, Vector3 } from "three";
import { download } from "../shell/files";
import { discard, loadGlb } from "../shell/glb";
import type { Mode, ModeMaker } from "../shell/mode";
import { aspectOf, type Screen } from "../shell/screen";
import { toast, toastFault } from "../shell/toast";
import { TICK } from "./actor";
import { Controls } from "./controls";
import { type Course, droppedCourse, islandCourse } from "./course";

import { CAMERA_NAMES, type CameraName } from "./feed";
import { Hud } from "./hud";

import { Picture } from "./picture";
import { savePlay } from "./save";
import { Session } from "./session";
import { ownTaste, readTaste } from "./taste";

class Play implements Mode {
  private readonly island = islandCourse();
  private taste = ownTaste();
  private cameras: [CameraName, CameraName] = ["orbit", "spring arm"];
  private split = false;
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
      watch: () => (this.session.autopilot ? (this.session.autopilot = undefined) : this.begin(this.island, true)),
      replay: () => (this.session.replaying ? this.session.killCam.stop() : this.session.killCam.showLatest()),
      home: () => this.begin(this.island),
      restart: () => this.begin(this.session.game.course),
      save: () => void this.save().catch(toastFault),
      press: (what) => this.controls.press(what),
    });
    this.controls = new Controls(this.hud.surface, (digit) => {
      const camera = CAMERA_NAMES[digit - 1];
      if (camera) this.choose(0, camera);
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
    this.session.advance(dt, () => this.controls.read());
  }

  draw(): void {
    this.layOut();
    this.picture.draw(this.session, this.hud.views);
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
        const ahead = new Vector3(0, 0, -1).applyQuaternion(frames?.[1].rotation ?? new Quaternion());
        const pitch = MathUtils.radToDeg(Math.asin(ahead.y));
        return { name, remark, controlYaw, pitch, fovY: frames?.[1].lens.fovY, ...meter.figures };
      }),
    };
  }

  private get shown(): [CameraName, ...CameraName[]] {
    return this.split ? this.cameras : [this.cameras[0]];
  }

  private layOut(): void {
    this.hud.showCameras(this.session);
    this.hud.showStory(this.session);
    this.hud.showReplay(this.session);
    this.hud.views.forEach((view, index) => {
      const feed = this.session.feeds[index];
      if (feed && !view.hidden) feed.aspect = aspectOf(view);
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

  private begin(course: Course, scripted = false): void {
    const old = this.session;
    this.session = new Session(course, this.taste, this.shown, scripted);
    old.dispose();
    if (![this.island, course].includes(old.game.course)) discard(old.game.course.root);
    this.settle();
  }

  private async take(file: File): Promise<void> {
    if (/\.gl(b|tf)$/i.test(file.name)) {
      this.begin(droppedCourse((await loadGlb(file)).scene, file));
      return toast(`You are in ${file.name}.`);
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
    this.hud.showSaved(commands);
  }
}

export type PlayState = ReturnType<Play["probe"]>;

export const makeMode: ModeMaker = async (root, screen) => {
  await load();
  return new Play(root, screen);
};
