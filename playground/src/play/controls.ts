import { TICK } from "./actor";
import { type Hands, IDLE } from "./game";

export type Press = "jump" | "attack" | "use";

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
const DEAD_ZONE = 0.18;
const PAD_TURN_RATE = 180; // Degrees a second.
const DEGREES_A_PIXEL = 0.18;
const THUMB_REACH = 50; // Pixels of a drag that push the stick all the way.
const CLICK_SLOP = 4; // Pixels that a click may move.

function stickOf(x = 0, y = 0): [number, number] {
  const push = Math.hypot(x, y);
  const scale = push > DEAD_ZONE ? (Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push : 0;
  return [x * scale, -y * scale];
}

/** The keyboard, the mouse, gamepads and fingers, as one pair of hands. */
export class Controls {
  private readonly held = new Set<string>();
  /** What has been pressed and turned since the last reading. */
  private pending: Hands = { ...IDLE };
  private padHeld = new Set<Press>();
  private readonly drags = new Map<number, { thumb: boolean; from: PointerEvent; to: PointerEvent }>();
  private listening = new AbortController();

  /** `surface` takes the pointer. `onDigit` hears the number keys. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly onDigit: (digit: number) => void,
  ) {}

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
    const push = ([right, forward]: readonly [number, number]) => {
      hands.right += right;
      hands.forward += forward;
    };
    for (const code of this.held) push(MOVES[code] ?? [0, 0]);
    for (const { thumb, from, to } of this.drags.values()) {
      if (thumb) push(stickOf((to.clientX - from.clientX) / THUMB_REACH, (to.clientY - from.clientY) / THUMB_REACH));
    }
    const padHeld = new Set<Press>();
    // A page that is not served securely has no gamepads.
    for (const pad of (navigator as Partial<Navigator>).getGamepads?.() ?? []) {
      if (!pad) continue;
      push(stickOf(pad.axes[0], pad.axes[1]));
      const [turn, tilt] = stickOf(pad.axes[2], pad.axes[3]);
      hands.turn += turn * PAD_TURN_RATE * TICK;
      hands.tilt += (tilt * PAD_TURN_RATE * TICK) / 2;
      PAD_BUTTONS.forEach((what, index) => pad.buttons[index]?.pressed && padHeld.add(what));
    }
    for (const what of padHeld) hands[what] ||= !this.padHeld.has(what);
    this.padHeld = padHeld;
    return hands;
  }

  private get locked(): boolean {
    return document.pointerLockElement === this.surface;
  }

  private letGo(): void {
    this.held.clear();
    this.drags.clear();
    this.pending = { ...IDLE };
  }

  /** Returns whether the key means anything in the game. */
  keyDown({ code, repeat }: KeyboardEvent): boolean {
    const [press, digit] = [KEYS[code], /^Digit(\d)$/.exec(code)];
    if (code in MOVES) this.held.add(code);
    if (press && !repeat) this.press(press);
    if (digit && !repeat) this.onDigit(Number(digit[1]));
    return press !== undefined || digit !== null || code in MOVES;
  }

  private pointerDown(event: PointerEvent): void {
    if (this.locked) return this.press("attack");
    if (event.button !== 0 || (event.target instanceof Element && event.target.closest("select, button"))) return;
    const thumb = event.pointerType === "touch" && event.clientX < innerWidth / 2;
    this.drags.set(event.pointerId, { thumb, from: event, to: event });
    this.surface.setPointerCapture(event.pointerId);
  }

  private pointerMove(event: PointerEvent): void {
    const drag = this.drags.get(event.pointerId);
    const turn = (across: number, down: number) => {
      this.pending.turn += across * DEGREES_A_PIXEL;
      this.pending.tilt -= down * DEGREES_A_PIXEL;
    };
    if (this.locked) turn(event.movementX, event.movementY);
    else if (drag && !drag.thumb) turn(event.clientX - drag.to.clientX, event.clientY - drag.to.clientY);
    if (drag) drag.to = event;
  }

  private pointerUp(event: PointerEvent): void {
    const from = this.drags.get(event.pointerId)?.from;
    this.drags.delete(event.pointerId);
    if (!from || event.pointerType !== "mouse") return;
    if (Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > CLICK_SLOP) return;
    // A browser refuses just after Escape. Dragging still works.
    Promise.resolve(this.surface.requestPointerLock()).catch(() => undefined);
  }
}
