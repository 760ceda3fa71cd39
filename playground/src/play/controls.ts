import { MathUtils, Vector2 } from "three";
import { TICK } from "./actor";
import { type Hands, IDLE } from "./game";

export type Press = "jump" | "attack" | "use";
export type Device = "keys" | "pad" | "touch";

/** A pointer that is down, with its places in the page's pixels. A `thumb` is the stick, and any other turns the view. */
interface Drag {
  thumb: boolean;
  from: Vector2;
  to: Vector2;
  /** Whether it has moved too far to be a click. */
  strayed: boolean;
}

/** Hears what is not for the game itself. */
interface Listener {
  digit(digit: number): void;
  /** Returns whether it used a click or a tap at this place in the page. */
  tap(place: Vector2): boolean;
}

// By their places on the keyboard, so that other layouts work too.
const MOVES: Record<string, readonly [right: number, forward: number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};
const KEYS: Record<string, Press> = { Space: "jump", KeyF: "attack", KeyE: "use" };
/** A standard gamepad's A, B, X and Y. */
const PAD_BUTTONS: readonly Press[] = ["jump", "use", "attack", "use"];
/** The step through the list of cameras that each of its bumpers takes. */
const PAD_BUMPERS: Record<number, number> = { 4: -1, 5: 1 };
const DEAD_ZONE = 0.18;
const PAD_TURN_RATE = 180; // Degrees a second.
const DEGREES_A_PIXEL = 0.18;
/** Degrees that a finger would turn the view by crossing the screen's longer side. A thumb covers about half of that. */
const FULL_SWIPE = 360;
/** A finger or a stick tilts this much as fast as it turns. */
const TILT_SHARE = 0.5;
export const THUMB_REACH = 40; // Pixels of a drag that push the stick all the way.
const TAP_SLOP = 6; // Pixels that a click may move.
const WHEEL_TO_DOUBLE = 500; // Pixels of scrolling that double the camera's distance.

function placeOf({ clientX, clientY }: PointerEvent): Vector2 {
  return new Vector2(clientX, clientY);
}

function stickOf(x = 0, y = 0): [number, number] {
  const push = Math.hypot(x, y);
  const scale = push > DEAD_ZONE ? (Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push : 0;
  return [x * scale, -y * scale];
}

/** The keyboard, the mouse, gamepads and fingers, as one pair of hands. */
export class Controls {
  /** What was used last, or is likely to be used first. */
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  /** Whether a finger has turned the view yet. */
  hasTurned = false;
  private cameraSteps = 0;
  private readonly held = new Set<string>();
  /** What has been pressed and turned since the last reading. */
  private pending: Hands = { ...IDLE };
  private padHeld = new Set<number>();
  private readonly drags = new Map<number, Drag>();
  private listening = new AbortController();

  /** `surface` takes the pointer. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly listener: Listener,
  ) {}

  get locked(): boolean {
    return document.pointerLockElement === this.surface;
  }

  get thumb(): Drag | undefined {
    return [...this.drags.values()].find(({ thumb }) => thumb);
  }

  start(): void {
    const { surface } = this;
    const options = { signal: (this.listening = new AbortController()).signal };
    // A Mac does not report keys that come up while Command is down.
    addEventListener("keydown", (event) => event.metaKey && this.held.clear(), options);
    addEventListener("keyup", (event) => this.held.delete(event.code), options);
    addEventListener("blur", () => this.letGo(), options);
    surface.addEventListener("pointerdown", (event) => this.pointerDown(event), options);
    surface.addEventListener("pointermove", (event) => this.pointerMove(event), options);
    surface.addEventListener("pointerup", (event) => this.pointerUp(event), options);
    surface.addEventListener("pointercancel", (event) => this.drags.delete(event.pointerId), options);
    surface.addEventListener("wheel", (event) => this.wheel(event), { ...options, passive: true });
    // Many games look round with the right button, and a long press is only a thumb at rest.
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  }

  stop(): void {
    this.listening.abort();
    this.letGo();
    if (this.locked) document.exitPointerLock();
  }

  press(what: Press): void {
    this.pending[what] = true;
  }

  /** Once a step. */
  read(): Hands {
    const hands = this.pending;
    this.pending = { ...IDLE };
    const pushes = [...this.held].map((code) => MOVES[code] ?? [0, 0]);
    const { thumb } = this;
    if (thumb) pushes.push(stickOf(...thumb.to.clone().sub(thumb.from).divideScalar(THUMB_REACH).toArray()));
    for (const [right, forward] of pushes) {
      hands.right += right;
      hands.forward += forward;
    }
    this.readPads(hands);
    return hands;
  }

  /** The steps through the list of cameras that a gamepad has asked for since the last call. */
  takeCameraSteps(): number {
    const steps = this.cameraSteps;
    this.cameraSteps = 0;
    return steps;
  }

  private letGo(): void {
    this.held.clear();
    this.drags.clear();
    this.pending = { ...IDLE };
  }

  /** Returns whether the key means anything in the game. */
  keyDown({ code, repeat }: KeyboardEvent): boolean {
    const [press, digit] = [KEYS[code], /^Digit(\d)$/.exec(code)];
    if (press || code in MOVES) this.device = "keys";
    if (code in MOVES) this.held.add(code);
    if (press && !repeat) this.press(press);
    if (digit && !repeat) this.listener.digit(Number(digit[1]));
    return press !== undefined || digit !== null || code in MOVES;
  }

  /** Adds the sticks and the new presses of every gamepad. */
  private readPads(hands: Hands): void {
    const held = new Set<number>();
    // A page that is not served securely has no gamepads.
    for (const pad of (navigator as Partial<Navigator>).getGamepads?.() ?? []) {
      if (!pad) continue;
      const [right, forward] = stickOf(pad.axes[0], pad.axes[1]);
      const [turn, tilt] = stickOf(pad.axes[2], pad.axes[3]);
      hands.right += right;
      hands.forward += forward;
      hands.turn += turn * PAD_TURN_RATE * TICK;
      hands.tilt += TILT_SHARE * tilt * PAD_TURN_RATE * TICK;
      pad.buttons.forEach(({ pressed }, index) => pressed && held.add(index));
      if (right || forward || turn || tilt || held.size > 0) this.device = "pad";
    }
    for (const index of [...held].filter((index) => !this.padHeld.has(index))) {
      const [press, step] = [PAD_BUTTONS[index], PAD_BUMPERS[index]];
      if (press) hands[press] = true;
      if (step) this.cameraSteps += step;
    }
    this.padHeld = held;
  }

  private pointerDown(event: PointerEvent): void {
    this.device = event.pointerType === "mouse" ? "keys" : "touch";
    if (this.locked) return this.press("attack");
    if (event.target instanceof Element && event.target.closest("select, button")) return;
    // The stick has a square in the lower left corner, which is the whole left half of a phone that is held sideways.
    const inCorner = Math.max(event.clientX, innerHeight - event.clientY) < innerWidth / 2;
    const thumb = this.device === "touch" && inCorner && !this.thumb;
    this.drags.set(event.pointerId, { thumb, from: placeOf(event), to: placeOf(event), strayed: false });
    this.surface.setPointerCapture(event.pointerId);
  }

  private pointerMove(event: PointerEvent): void {
    if (this.locked) return this.look(new Vector2(event.movementX, event.movementY).multiplyScalar(DEGREES_A_PIXEL));
    const drag = this.drags.get(event.pointerId);
    if (!drag) return;
    const step = placeOf(event).sub(drag.to);
    drag.to = placeOf(event);
    drag.strayed ||= drag.to.distanceTo(drag.from) > TAP_SLOP;
    if (drag.thumb) return;
    if (event.pointerType === "mouse") return this.look(step.multiplyScalar(DEGREES_A_PIXEL));
    this.look(step.multiply(new Vector2(1, TILT_SHARE)).multiplyScalar(FULL_SWIPE / Math.max(innerWidth, innerHeight)));
    this.hasTurned ||= drag.strayed;
  }

  /** Degrees to the right, and down. */
  private look({ x, y }: Vector2): void {
    this.pending.turn += x;
    this.pending.tilt -= y;
  }

  private pointerUp(event: PointerEvent): void {
    const drag = this.drags.get(event.pointerId);
    this.drags.delete(event.pointerId);
    if (!drag || drag.strayed || event.button !== 0) return;
    if (this.listener.tap(drag.from) || event.pointerType !== "mouse") return;
    // A browser refuses just after Escape. Dragging still works.
    Promise.resolve(this.surface.requestPointerLock()).catch(() => undefined);
  }

  private wheel({ deltaY, ctrlKey }: WheelEvent): void {
    // With Control, it is the browser's own zoom.
    if (!ctrlKey) this.pending.zoom -= MathUtils.clamp(deltaY / WHEEL_TO_DOUBLE, -1, 1);
  }
}
