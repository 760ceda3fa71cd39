import {
  Box3,
  CircleGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  PerspectiveCamera,
  PointLight,
  Ray,
  Scene,
  type Vector2,
  Vector3,
} from "three";
import { Figure } from "../level/figure";
import { palette } from "../level/palette";
import type { Screen } from "../shell/screen";
import { Daylight } from "../shell/sky";
import { type Actor, Character, type Stance, STEP_HEIGHT, TICK } from "./actor";
import { FLINCH_TIME, LUNGE_TIME } from "./brawl";
import { SWING_TIME } from "./game";
import type { Ground } from "./ground";
import type { Frame } from "./meter";
import type { Monitor } from "./monitor";
import type { Session } from "./session";

const FAR_PLANE = 1000;
/** Seconds in which a gem that is picked up flies off. */
const GEM_EXIT = 0.35;
/** Seconds in which a replay comes up from black after a jump in time. */
const DIP_TIME = 0.3;
/** The patch under the hero: its radius as a multiple of the hero's, and the metres that lift it over rugs and paving. */
const PATCH = { size: 1.15, lift: 0.06 };

/** How far through something that began at `start`, or 0 outside it. */
function progress(time: number, start: number, seconds: number): number {
  const share = (time - start) / seconds;
  return share > 0 && share < 1 ? share : 0;
}

/** The line of sight through a place in the page, if that is in the view. */
export function sightThrough({ position, rotation, lens }: Frame, view: Element, place: Vector2): Ray | undefined {
  const { left, top, width, height } = view.getBoundingClientRect();
  const [x, y] = [(2 * (place.x - left)) / width - 1, 1 - (2 * (place.y - top)) / height];
  if (Math.abs(x) > 1 || Math.abs(y) > 1) return undefined;
  const way = new Vector3(x * lens.aspect, y, -1 / Math.tan(MathUtils.degToRad(lens.fovY / 2)));
  return new Ray(position, way.normalize().applyQuaternion(rotation));
}

/** Draws a session, between its last two steps, or at the moment that its kill cam is showing. */
export class Picture {
  /** The box round the hero in each view of the last picture, in the page's pixels. */
  heroOnPage: Record<"left" | "top" | "right" | "bottom", number>[] = [];
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.scene);
  private readonly camera = new PerspectiveCamera(60, 1, 0.1, FAR_PLANE);
  private readonly level = new Group();
  /** A dropped level may be all indoors. */
  private readonly torch = new PointLight(palette.cream, 5, 25, 1);
  /** A patch straight under the hero shows where a jump will land, and is its only shadow indoors. */
  private readonly patch = new Mesh(
    new CircleGeometry(1, 24).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0, opacity: 0.22, transparent: true, depthWrite: false }),
  );
  private readonly gem = new Mesh(
    new OctahedronGeometry(0.24).scale(1, 1.4, 1),
    new MeshLambertMaterial({ color: palette.gold, emissive: palette.amber, emissiveIntensity: 0.55 }),
  );
  // By the actor's name, so that they last from one session to the next.
  private readonly figures = new Map<string, Figure>();
  private readonly gems = new Map<string, { mesh: Mesh; seenAt: number }>();

  constructor(private readonly screen: Screen) {
    this.scene.add(this.level, this.torch, this.patch);
    this.gem.castShadow = true;
  }

  /** One view for each of the session's feeds. */
  draw(session: Session, monitors: readonly Monitor[]): void {
    const { game, feeds, between, killCam, replaying, quest } = session;
    const { course, hero } = game;
    const time = replaying ? killCam.replay.moment() : game.time + (between - 1) * TICK;
    const stanceOf = (actor: Character) =>
      replaying ? killCam.stance(actor) : actor.present ? actor.stance(between) : undefined;
    const { feet } = stanceOf(hero) ?? hero;
    if (course.root.parent !== this.level) this.level.clear().add(course.root);
    course.island?.setTime(time);
    this.daylight.focus(feet);
    this.torch.visible = !course.island;
    this.torch.position.copy(feet).y += 1.7 * hero.height;
    this.placePatch(course.ground, feet, hero.radius);

    for (const { root } of this.figures.values()) root.visible = false;
    for (const { mesh } of this.gems.values()) mesh.visible = false;
    for (const actor of game.actors.filter((actor) => actor instanceof Character)) {
      const stance = stanceOf(actor);
      if (stance) this.poseFigure(session, actor, stance, time);
    }
    for (const gem of quest?.gems ?? []) this.poseGem(gem, replaying ? killCam.shows(gem) : gem.present, time);

    const { shadowMap } = this.screen.renderer;
    const shown: ([Frame, Frame] | undefined)[] = killCam.frame
      ? [[killCam.frame, killCam.frame]]
      : feeds.map(({ frames }) => frames);
    const dip = replaying ? 1 - killCam.sinceJump / DIP_TIME : 0;
    shadowMap.needsUpdate = true;
    shadowMap.autoUpdate = false; // The views share their shadows.
    this.heroOnPage = shown.flatMap((frames, index) => {
      const monitor = monitors[index];
      if (!frames || !monitor) return [];
      this.drawVeil(frames[1].veil ?? { share: dip }, monitor, hero);
      this.drawView(frames, between, monitor.view, hero);
      return this.boxOnPage(feet, hero, monitor.view);
    });
    shadowMap.autoUpdate = true;
  }

  private placePatch(ground: Ground, feet: Vector3, radius: number): void {
    const floor = ground.cast(new Ray(feet.clone().setY(feet.y + STEP_HEIGHT), new Vector3(0, -1, 0)));
    this.patch.visible = floor !== undefined;
    if (!floor) return;
    this.patch.position.copy(floor.point).y += PATCH.lift;
    this.patch.quaternion.setFromUnitVectors(
      this.patch.up,
      floor.normal.clone().multiplyScalar(floor.normal.y).normalize(),
    );
    this.patch.scale.setScalar(PATCH.size * radius);
  }

  private drawView([from, to]: [Frame, Frame], between: number, view: Element, hero: Actor): void {
    this.camera.position.lerpVectors(from.position, to.position, between);
    this.camera.quaternion.slerpQuaternions(from.rotation, to.rotation, between);
    this.camera.fov = MathUtils.lerp(from.lens.fovY, to.lens.fovY, between);
    this.camera.near = Math.min(from.lens.nearPlane, to.lens.nearPlane);
    this.figures.get(hero.name)?.setFade(to.fade);
    this.screen.draw(this.scene, this.camera, view);
  }

  /** In a dissolve, the last shot is drawn first and copied to the veil. Otherwise the veil is left black. */
  private drawVeil({ share, from }: NonNullable<Frame["veil"]>, { view, veil }: Monitor, hero: Actor): void {
    veil.show(share);
    if (!from) return veil.blacken();
    this.drawView([from, from], 1, view, hero);
    veil.keep(this.screen.canvas);
  }

  private boxOnPage(feet: Vector3, { height, radius }: Actor, view: Element): Picture["heroOnPage"][number] {
    const body = new Box3(new Vector3(-radius, 0, -radius), new Vector3(radius, height, radius)).translate(feet);
    const { min, max } = body.applyMatrix4(
      this.camera.projectionMatrix.clone().multiply(this.camera.matrixWorldInverse),
    );
    const frame = view.getBoundingClientRect();
    const across = (x: number) => frame.left + (frame.width * (1 + MathUtils.clamp(x, -1, 1))) / 2;
    const down = (y: number) => frame.top + (frame.height * (1 - MathUtils.clamp(y, -1, 1))) / 2;
    return { left: across(min.x), top: down(max.y), right: across(max.x), bottom: down(min.y) };
  }

  private poseFigure({ game, quest, replaying }: Session, actor: Character, stance: Stance, time: number): void {
    const figure = this.figures.get(actor.name) ?? new Figure(actor.species);
    const { root } = figure;
    this.figures.set(actor.name, figure);
    if (!root.parent) this.scene.add(root);
    const hit = progress(time, stance.hitAt, FLINCH_TIME);
    root.visible = true;
    root.position.copy(stance.feet);
    root.rotation.y = MathUtils.degToRad(stance.yaw);
    root.scale.setScalar(stance.health > 0 ? 1 : 1 - hit ** 3);
    figure.act({
      time,
      stride: stance.stride,
      speed: stance.speed,
      airborne: !stance.grounded,
      attack: progress(time, stance.swungAt, actor === game.hero ? SWING_TIME : LUNGE_TIME),
      hit,
      talking: !replaying && quest?.talk.line?.deed.subject === actor,
    });
  }

  private poseGem({ name, feet, height }: Actor, present: boolean, time: number): void {
    const gem = this.gems.get(name) ?? { mesh: this.gem.clone(), seenAt: -Infinity };
    const { mesh } = gem;
    this.gems.set(name, gem);
    if (!mesh.parent) this.scene.add(mesh);
    if (present) gem.seenAt = time;
    const exit = progress(time, gem.seenAt, GEM_EXIT);
    mesh.visible = present || exit > 0;
    mesh.position.copy(feet).y += height / 2 + 0.07 * Math.sin(2.5 * time + feet.x) + 1.5 * exit;
    mesh.rotation.y = 2 * time + 9 * exit;
    mesh.scale.setScalar(1 - exit ** 2);
  }
}
