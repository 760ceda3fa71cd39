import { Stage } from "auteur";
import { Group, MathUtils, Vector3 } from "three";
import { Figure, headShare } from "../level/figure";
import type { Course } from "../play/course";

/** Each one's place on the ring, in metres behind the first. */
const PARTS = [
  ["fox", 0],
  ["bear", 1.9],
  ["rabbit", 3.9],
] as const;
export const NAMES = PARTS.map(([name]) => name);
/** On the island they go round the well, which gets in the camera's way. */
const WELL = { centre: new Vector3(-2.2, 0, 10.4), radius: 3, angle: 0.9 };
const RADII = [3, 2.4, 1.8, 1.3];
const LEAST_RADIUS = 0.7;
const RING_SAMPLES = 24;
const WALKING_SPEED = 1.7;
const STEP = 0.4;
/** How far those who stand turn out of the ring, as actors do for an audience. */
const CHEAT = 0.3;
/** A second. */
const EAGERNESS = 5;

function onRing(centre: Vector3, radius: number, angle: number): Vector3 {
  return new Vector3().setFromCylindricalCoords(radius, angle, 0).add(centre);
}

function floorAt({ ground }: Course, { x, y, z }: Vector3): number | undefined {
  return ground.below(x, y + STEP, z, 2 * STEP)[0]?.y;
}

/** The widest ring about a level's most open place that has a floor and room all the way round. */
function ringOf(course: Course): typeof WELL {
  if (course.island) return WELL;
  const centre = course.spawn.feet;
  const isClear = (feet: Vector3) =>
    floorAt(course, feet) !== undefined && !course.world.overlaps(feet.clone().setY(feet.y + 1), STEP);
  const angles = Array.from({ length: RING_SAMPLES }, (_, index) => (2 * Math.PI * index) / RING_SAMPLES);
  const radius = RADII.find((radius) => angles.every((angle) => isClear(onRing(centre, radius, angle))));
  return { centre, radius: radius ?? LEAST_RADIUS, angle: 0 };
}

/** Three characters, who stand and talk or walk in a ring. */
export class Troupe {
  readonly root = new Group();
  readonly stage = new Stage();
  readonly members = PARTS.map(([name, behind]) => ({
    name,
    behind,
    figure: new Figure(name),
    actor: this.stage.add(name),
  }));
  walking = false;
  private readonly ring: typeof WELL;
  private time = 0;
  private stride = 0;
  private speed = 0;

  constructor(private readonly course: Course) {
    this.ring = ringOf(course);
    this.root.add(...this.members.map(({ figure }) => figure.root));
    this.pose(1);
  }

  get lead() {
    return this.members[0] as (typeof this.members)[number];
  }

  advance(dt: number): void {
    const eased = 1 - Math.exp(-EAGERNESS * dt);
    this.speed = MathUtils.lerp(this.speed, this.walking ? WALKING_SPEED : 0, eased);
    this.stride += this.speed * dt;
    this.time += dt;
    this.stage.advance(dt);
    this.pose(eased);
  }

  /** Each turns by the share `eased` toward the way that it should face. */
  private pose(eased: number): void {
    const { centre, radius, angle } = this.ring;
    const { time, stride, speed, walking } = this;
    const placeOf = (behind: number) => onRing(centre, radius, angle + stride / radius - behind / Math.max(radius, 1));
    for (const { figure, actor, behind } of this.members) {
      const { position: feet, rotation } = figure.root;
      feet.copy(placeOf(behind));
      feet.y = floorAt(this.course, feet) ?? feet.y;
      const gaze = placeOf(walking ? behind - STEP : behind ? 0 : PARTS[1][1]).sub(feet);
      if (!walking) gaze.normalize().addScaledVector(feet.clone().sub(centre).normalize(), CHEAT);
      const turn = Math.atan2(gaze.x, gaze.z) - rotation.y;
      rotation.y += eased * Math.atan2(Math.sin(turn), Math.cos(turn));
      figure.act({ time: time + behind, stride: stride + behind, speed, talking: !walking && !behind });

      this.stage.place(actor, {
        feet,
        yaw: MathUtils.radToDeg(rotation.y),
        height: figure.height,
        radius: figure.radius,
        headSize: headShare * figure.height,
      });
    }
  }
}
