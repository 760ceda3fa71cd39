import { Camera, type Editor, ReplayDirector, type Style, type World } from "auteur";
import { MathUtils, type PerspectiveCamera, Quaternion, Vector3 } from "three";
import { airingsOf, type Blend, type Cut, type EventSpan, type ShotSpan } from "./cut";
import { withMoments } from "./edit-outline";

/** What filming needs, beside an edit. */
export interface Location {
  style: Style;
  seed: bigint;
  budget: number;
  fps: number;
  /** The take's events, on its own clock. */
  story: EventSpan[];
  /** The camera that the page draws through. */
  camera: PerspectiveCamera;
  /** The level, with whatever moves in it as it is at a moment. */
  worldAt(moment: number): World;
  /** The time at which the film's animation shows a moment. */
  animationTimeOf(moment: number): number;
}

interface Frame {
  position: Vector3;
  rotation: Quaternion;
  fov: number;
  moment: number;
  isCut: boolean;
  blend?: Blend;
}

/** A stage works out speeds from the frames before, so it is played for so many seconds before a shot is filmed. */
const RUN_UP = 0.5;

/** An edit that a note has changed. The library films it as the command would, a frame at a time as they are needed. */
export class Recut implements Cut {
  readonly fps: number;
  readonly shots: ShotSpan[];
  readonly events: EventSpan[];
  private readonly replay: ReplayDirector;
  private readonly filmed = new Map<number, Frame[]>();
  private rolling?: { index: number; camera: Camera };

  constructor(
    editor: Editor,
    shots: ShotSpan[],
    private readonly location: Location,
  ) {
    this.fps = location.fps;
    this.replay = new ReplayDirector(location.style);
    this.replay.play(editor);
    this.shots = withMoments(shots, this.fps, this.replay);
    this.events = airingsOf(location.story, this.shots);
  }

  aim(index: number, time: number): Blend | undefined {
    const { before, after, share } = this.framesRound(index, time);
    const { camera } = this.location;
    camera.position.lerpVectors(before.position, after.position, share);
    camera.quaternion.slerpQuaternions(before.rotation, after.rotation, share);
    camera.fov = MathUtils.lerp(before.fov, after.fov, share);
    return before.blend;
  }

  animationTime(index: number, time: number): number {
    const { before, after, share } = this.framesRound(index, time);
    const overrun = Math.max(time - ((this.shots[index] as ShotSpan).end - 1 / this.fps), 0);
    return this.location.animationTimeOf(MathUtils.lerp(before.moment, after.moment, share) + overrun);
  }

  dispose(): void {
    this.rolling?.camera.dispose();
    this.replay.dispose();
  }

  private framesRound(index: number, time: number): { before: Frame; after: Frame; share: number } {
    const { start, end } = this.shots[index] as ShotSpan;
    const last = Math.max(Math.round((end - start) * this.fps) - 1, 0);
    const place = MathUtils.clamp((time - start) * this.fps + 1e-6, 0, last);
    const frames = this.film(index, Math.ceil(place));
    const [before, after] = [frames[Math.floor(place)], frames[Math.ceil(place)]] as [Frame, Frame];
    return { before, after, share: after.isCut ? 0 : place % 1 };
  }

  /** Returns a shot's frames, at least as far as the one that is wanted. */
  private film(index: number, wanted: number): Frame[] {
    let frames = this.filmed.get(index) ?? [];
    if (wanted < frames.length) return frames;
    const first = Math.round((this.shots[index] as ShotSpan).start * this.fps);
    if (this.rolling?.index !== index) {
      this.filmed.set(index, (frames = []));
      this.rolling?.camera.dispose();
      this.rolling = { index, camera: this.cameraFor(index, first) };
    }
    while (frames.length <= wanted) frames.push(this.shoot(this.rolling.camera, first + frames.length));
    return frames;
  }

  /** As in the command, each shot has a new camera, whose seed goes by the shot's first moment. */
  private cameraFor(index: number, first: number): Camera {
    const { seed, budget } = this.location;
    const spare = new Camera();
    // A jump back from the film's end makes its director begin the shot anew.
    this.shoot(spare, Math.round((this.shots.at(-1)?.end ?? 0) * this.fps));
    const runUp = Math.max(first - Math.ceil(RUN_UP * this.fps), 0);
    for (let frame = runUp; frame < first; frame++) this.shoot(spare, frame);
    spare.dispose();
    const offset = Math.floor((this.shots[index] as ShotSpan).from * this.fps + 1e-3);
    const camera = new Camera(BigInt.asUintN(64, seed + BigInt(offset)));
    camera.setBudget(budget);
    return camera;
  }

  private shoot(camera: Camera, frame: number): Frame {
    this.replay.seek(frame / this.fps);
    const moment = this.replay.moment();
    const view = camera.updateReplay(this.location.worldAt(moment), this.replay);
    const { transition, transitionProgress: progress } = view;
    return {
      position: new Vector3().copy(view.pose.position),
      rotation: new Quaternion().copy(view.pose.rotation),
      fov: view.lens.fovY,
      moment,
      isCut: view.cut !== "none",
      blend: transition === "cut" ? undefined : { kind: transition, progress },
    };
  }
}
