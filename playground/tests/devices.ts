// A touch screen and a gamepad for the page. Only Chromium can emulate the touch screen.
import type { CDPSession, Locator } from "playwright-core";
import type { Visit } from "./harness";

/** The browser makes pointer events of these fingers as it does of real ones. Each is known by a number. */
export class Fingers {
  private readonly down = new Map<number, { id: number; x: number; y: number }>();

  private constructor(
    private readonly visit: Visit,
    private readonly browser: CDPSession,
  ) {}

  /** Loads the page again, as a phone would. */
  static async of(visit: Visit): Promise<Fingers> {
    const browser = await visit.page.context().newCDPSession(visit.page);
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
    await visit.page.reload();
    await visit.idle();
    return new Fingers(visit, browser);
  }

  /** Puts a finger down, or slides it there. */
  async put(id: number, x: number, y: number): Promise<void> {
    const type = this.down.has(id) ? "touchMove" : "touchStart";
    this.down.set(id, { id, x, y });
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.down.values()] });
    await this.arrived();
  }

  async lift(id: number): Promise<void> {
    const touchPoints = [...this.down.values()].filter((finger) => finger.id === id);
    this.down.delete(id);
    await this.browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    await this.arrived();
  }

  async tap(target: Locator): Promise<void> {
    await target.waitFor();
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const id = Math.max(0, ...this.down.keys()) + 1;
    await this.put(id, x + width / 2, y + height / 2);
    await this.lift(id);
  }

  /** The browser hands touches to the page with its next frame. */
  private async arrived(): Promise<void> {
    await this.visit.page.evaluate("new Promise(requestAnimationFrame)");
  }
}

const PAD_BUTTONS = ["A", "B", "X", "Y", "LB", "RB"] as const;
type Stick = [right: number, down: number];

/** Holds a standard gamepad like this until the next call. No browser emulates one, so the page is told of it. */
export async function holdPad(
  { page }: Visit,
  { left = [0, 0], right = [0, 0], button }: { left?: Stick; right?: Stick; button?: (typeof PAD_BUTTONS)[number] },
): Promise<void> {
  const pad = { axes: [...left, ...right], buttons: PAD_BUTTONS.map((name) => ({ pressed: name === button })) };
  await page.evaluate(`navigator.getGamepads = () => [null, ${JSON.stringify(pad)}]; 0`);
}
