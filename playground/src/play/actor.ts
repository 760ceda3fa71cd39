import { MathUtils, Vector3 } from "three";
import { builds, type Species } from "../level/figure";
import type { Ground } from "./ground";

/** Seconds. The game, its cameras and their measures all run at this step. */
export const TICK = 1 / 60;
export const STEP_HEIGHT = 0.55;
/** The cosine of the steepest slope that can be stood on: 50 degrees. */
export const STEEPEST = 0.64;
export const RUN_SPEED = 5;

const GRAVITY = 22;
const JUMP_SPEED = 8;
const FASTEST_FALL = 16;
const CLIMB_SPEED = 6;
const GRIP = 36; // m/s², on the ground,
const AIR_GRIP = 20; // and off it.
const TURN_RATE = 600; // Degrees a second.
const COYOTE_TIME = 0.12; // s after leaving an edge in which a jump still works,
const EARLY_JUMP = 0.12; // and before landing.
// prettier-ignore
const TOES = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]] as const;

/** The same angle, from -180 to 180 degrees. */
export function wrap(degrees: number): number {
  return MathUtils.euclideanModulo(degrees + 180, 360) - 180;
}

export function yawOf({ x, z }: Vector3): number {
  return MathUtils.radToDeg(Math.atan2(x, z));
}

/** Anyone or anything that a camera may film. */
export class Actor {
  readonly feet = new Vector3();
  /** Where it was a step ago, for drawing between steps. */
  readonly last = { feet: new Vector3(), yaw: 0 };
  yaw = 0;
  present = true;
  /** It came here without travelling, in this step. */
  teleported = false;

  /** `kind` is its name in the learned model, if it has one there. */
  constructor(
    readonly name: string,
    readonly height: number,
    readonly radius: number,
    readonly kind?: string,
  ) {}

  put(feet: Vector3, yaw: number): this {
    this.feet.copy(feet);
    this.yaw = yaw;
    this.remember();
    this.teleported = true;
    return this;
  }

  remember(): void {
    this.last.feet.copy(this.feet);
    this.last.yaw = this.yaw;
    this.teleported = false;
  }

  /** The level line from here to there. */
  toward(point: Vector3): Vector3 {
    return point.clone().sub(this.feet).setY(0);
  }
}

/** All that a character is drawn from. */
export type Stance = Pick<Character, "feet" | "yaw" | "stride" | "speed" | "grounded" | "health" | "swungAt" | "hitAt">;

/** A capsule that floats a step above its feet, which find the floor with rays. */
export class Character extends Actor {
  readonly velocity = new Vector3();
  grounded = true;
  stride = 0;
  health = 0;
  /** When it last began to swing, and was last hit. */
  swungAt = -Infinity;
  hitAt = -Infinity;
  private aloft = 0;
  private jumpWanted = 0;

  constructor(
    name: string,
    readonly species: Species,
    kind?: string,
  ) {
    super(name, builds[species].height, builds[species].radius, kind);
  }

  get speed(): number {
    return Math.hypot(this.velocity.x, this.velocity.z);
  }

  /** `between` runs from 0, at the step before, to 1 at this one. */
  stance(between: number): Stance {
    const { last, speed, grounded, health, swungAt, hitAt } = this;
    const feet = last.feet.clone().lerp(this.feet, between);
    const yaw = last.yaw + wrap(this.yaw - last.yaw) * between;
    return { feet, yaw, stride: this.stride + (between - 1) * TICK * speed, speed, grounded, health, swungAt, hitAt };
  }

  face(way: Vector3): void {
    if (way.lengthSq() < 1e-6) return;
    this.yaw = wrap(this.yaw + MathUtils.clamp(wrap(yawOf(way) - this.yaw), -TURN_RATE * TICK, TURN_RATE * TICK));
  }

  /** One step at the level velocity `wish`, as near as grip allows. Returns whether it jumped. */
  move(ground: Ground, wish: Vector3, jump = false): boolean {
    const { feet, velocity, radius } = this;
    const change = wish.clone().sub(velocity).setY(0);
    velocity.add(change.clampLength(0, (this.grounded ? GRIP : AIR_GRIP) * TICK));
    this.face(wish);

    this.jumpWanted = jump ? EARLY_JUMP : this.jumpWanted - TICK;
    const jumps = this.jumpWanted > 0 && this.aloft <= COYOTE_TIME;
    if (jumps) {
      velocity.y = JUMP_SPEED;
      this.jumpWanted = 0;
      this.aloft = Infinity;
      this.grounded = false;
    } else if (!this.grounded) {
      velocity.y = Math.max(velocity.y - GRAVITY * TICK, -FASTEST_FALL);
    }
    feet.addScaledVector(velocity, TICK);
    this.stride += this.speed * TICK;

    const push = ground.push(feet, STEP_HEIGHT + radius, this.height - radius, radius);
    // A slope that is too steep is a wall: it lifts nobody.
    if (this.grounded || velocity.y > 0) push.y = Math.min(push.y, 0);
    feet.add(push);
    const into = velocity.dot(push.normalize());
    if (into < 0) velocity.addScaledVector(push, -into);

    const floor = velocity.y > 0 && !this.grounded ? undefined : this.floor(ground);
    this.grounded = floor !== undefined;
    this.aloft = this.grounded ? 0 : this.aloft + TICK;
    if (floor !== undefined) {
      feet.y += MathUtils.clamp(floor - feet.y, -CLIMB_SPEED * TICK, CLIMB_SPEED * TICK);
      velocity.y = 0;
    }
    return jumps;
  }

  private floor(ground: Ground): number | undefined {
    const { x, y, z } = this.feet;
    const toe = 0.8 * this.radius;
    // Whoever is on the floor keeps to it, down a step or a slope.
    const reach = STEP_HEIGHT + (this.grounded ? STEP_HEIGHT : -this.velocity.y * TICK);
    for (const [dx, dz] of TOES) {
      const [surface] = ground.below(x + dx * toe, y + STEP_HEIGHT, z + dz * toe, reach);
      if (surface && Math.abs(surface.facing) >= STEEPEST) return surface.y;
    }
    return undefined;
  }
}
