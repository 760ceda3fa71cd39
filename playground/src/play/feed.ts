import { Camera, emptyWorld, type View } from "auteur";
import { Line3, MathUtils, Quaternion, Vector3 } from "three";
import { TICK, yawOf } from "./actor";
import { SpringArm, type Steering } from "./arm";
import type { Crew } from "./crew";
import type { Game } from "./game";
import { type Frame, Meter } from "./meter";

/** `turns` says whether the mouse turns the view. Where it does not, it turns the hero. */
export const CAMERAS = {
  "spring arm": { turns: true, about: "The boom that engines ship" },
  follow: { turns: false, about: "Plans ahead to keep you in view" },
  assist: { turns: true, about: "The arm, kept clear by Auteur" },
  orbit: { turns: true, about: "Yours to turn, and kept clear" },
  hints: { turns: false, about: "Leans toward your next goal" },
  adaptive: { turns: false, about: "Learned from simulated players" },
  live: { turns: false, about: "Cuts a film as you play" },
} as const;
export type CameraName = keyof typeof CAMERAS;
export const CAMERA_NAMES = Object.keys(CAMERAS) as CameraName[];

const ARM_LENS = { fovY: 60, nearPlane: 0.1 };
/** Metres from the body between which the arm fades it, as View.fade does. */
const FADE = { gone: 0.1, whole: 0.55 };

/** `last` is the same camera's frame before this one. */
export function frameOf(view: View, last: Frame | undefined): Frame {
  const { pose, lens, cut, fade, queries, transition, transitionProgress } = view;
  const { x, y, z, w } = pose.rotation;
  const [position, rotation] = [new Vector3().copy(pose.position), new Quaternion(x, y, z, w)];
  const outgoing = cut === "newShot" ? last && { ...last, veil: undefined } : last?.veil?.from;
  const from = transition === "dissolve" ? outgoing : undefined;
  const veil = transition === "cut" ? undefined : { share: 1 - transitionProgress, from };
  return { position, rotation, lens: { ...lens }, cut: cut !== "none", fade, queries, veil };
}

/** One camera on air, with its figures. */
export class Feed {
  readonly meter = new Meter();
  readonly camera = new Camera();
  aspect = 16 / 9;
  /** The last two frames. There are none until it has filmed. */
  frames: [Frame, Frame] | undefined;
  private readonly arm: SpringArm;

  /** A camera that the player turns begins by looking along `controlYaw`. */
  constructor(
    readonly name: CameraName,
    private readonly game: Game,
    private readonly crew: Crew,
    public controlYaw: number,
  ) {
    this.arm = new SpringArm(controlYaw);
  }

  /** What its director is up to. */
  get remark(): string {
    const { why } = this.camera.view;
    if (this.name === "hints" && this.crew.hinted) return `Showing: ${this.crew.hinted}`;
    if (this.name === "live" && why.shot) return `Shot: ${why.shot}`;
    const behaviour = this.name === "adaptive" && this.crew.directors.adaptive.behaviour();
    return behaviour ? `Foresees: ${behaviour}` : CAMERAS[this.name].about;
  }

  film(input: Steering): Frame {
    const { hero, course } = this.game;
    const began = performance.now();
    const frame = this.shoot(input);
    const microseconds = 1000 * (performance.now() - began);
    this.meter.add(course.world, frame, hero, microseconds, input.turn !== 0 || input.tilt !== 0 || input.zoom !== 0);
    this.frames = [this.frames && !frame.cut ? this.frames[1] : frame, frame];

    // The arm never swings while a person holds the stick, so the stick can go by its view.
    const hasArm = this.name === "spring arm" || this.name === "assist";
    const ahead = new Vector3(0, 0, -1).applyQuaternion(frame.rotation);
    this.controlYaw = hasArm ? yawOf(ahead) : this.camera.view.controlYaw;
    return frame;
  }

  private shoot(input: Steering): Frame {
    const { name, arm, camera, crew } = this;
    const { hero, course } = this.game;
    const cut = !this.frames || hero.teleported;
    if (name === "spring arm") {
      arm.update(course.world, hero, input, cut);
      return this.armFrame(cut);
    }
    if (name === "assist") {
      // The walls are left to assist, which would pass on each snap of an arm that met them itself.
      arm.update(emptyWorld, hero, input, cut);
      if (cut) crew.directors.assist.cut();
      crew.directors.assist.steer(arm);
    }
    crew.directors[name].setAspect(this.aspect);
    if (name === "orbit" && cut) crew.directors.orbit.setYaw(crew.stage, hero.teleported ? hero.yaw : this.controlYaw);
    const { turn, tilt, zoom } = input;
    // The script never turns the view. Told that no stick is held, the orbit follows it round as it would a vehicle.
    const moving = name === "orbit" ? input.byHand : input.moving;
    camera.setInput({ turn, tilt, zoom, moving });
    return frameOf(camera.update(course.world, crew.stage, crew.directors[name], TICK), this.frames?.[1]);
  }

  private armFrame(cut: boolean): Frame {
    const { position, rotation, queries } = this.arm;
    const { feet, height, radius } = this.game.hero;
    const spine = new Line3(feet, feet.clone().setY(feet.y + height));
    const gap = spine.closestPointToPoint(position, true, new Vector3()).distanceTo(position) - radius;
    const fade = 1 - MathUtils.smoothstep(gap, FADE.gone, FADE.whole);
    const lens = { ...ARM_LENS, aspect: this.aspect };
    return { position: position.clone(), rotation: rotation.clone(), lens, cut, fade, queries };
  }
}
