import { MathUtils, Vector3 } from "three";
import { platforms } from "../level/plan";
import { yawOf } from "./actor";
import { SWORD_REACH } from "./brawl";
import { type Game, type Hands, IDLE } from "./game";
import type { Quest } from "./quest";
import type { Local } from "./talk";

/** Each step's wish: the way to go in the level, as long as the stick is pushed, and the buttons. */
type Play = Generator<Partial<Hands> & { way?: Vector3 }, void>;

const INDOORS = 0.62; // Of a full run.
const NEAR_ENOUGH = 0.45;
const TAKE_OFF = 3.2; // m from the middle of the next stack.

/** A scripted player, who does all that there is to do from the island's start. It has only the stick and the buttons. */
export class Autopilot {
  private readonly script: Play;

  constructor(
    private readonly game: Game,
    private readonly quest: Quest,
  ) {
    this.script = this.play();
  }

  /** Nothing once it has finished. */
  hands(controlYaw: number): Hands | undefined {
    const next = this.script.next();
    if (next.done) return undefined;
    const { way = new Vector3(), ...buttons } = next.value;
    const angle = MathUtils.degToRad(controlYaw - yawOf(way));
    return { ...IDLE, ...buttons, right: way.length() * Math.sin(angle), forward: way.length() * Math.cos(angle) };
  }

  // prettier-ignore
  private *play(): Play {
    yield* this.wait(1);
    yield* this.run(0.8, [-0.6, 16.5], [1.7, 14.2]);
    yield* this.talk(this.quest.talk.baker);
    yield* this.run(1, [4, 14.2], [7, 12.6], [10.5, 12.4]);
    for (const [x, , z] of platforms) yield* this.leap(x, z);
    yield* this.leap(20.3, 0.4);
    yield* this.run(1, [16, -0.3], [15.6, -3.5]);
    yield* this.fight();
    yield* this.run(0.8, [12.5, -6.5], [9.4, -4.6]);
    yield* this.run(0.5, [8.4, -5.4]);
    yield* this.wait(2);
    yield* this.run(1, [6.5, -6.1], [4, -7.2], [2.4, -8.6]);
    yield* this.run(INDOORS, [-0.4, -8.6], [-1.2, -6.2], [-2.6, -4.85], [-9.6, -4.85], [-9.7, -7], [-6.8, -8.6]);
    yield* this.run(INDOORS, [-9.6, -10.4], [-12, -10.4]);
    yield* this.run(0.9, [-14, -10.6], [-17, -12], [-19.5, -10.5], [-21.5, -8], [-24.5, -8.6], [-27.6, -10.7]);
    yield* this.talk(this.quest.talk.hermit);
    yield* this.wait(1);
  }

  private *wait(seconds: number): Play {
    for (const until = this.game.time + seconds; this.game.time < until;) yield {};
  }

  private toward(x: number, z: number): Vector3 {
    return this.game.hero.toward(new Vector3(x, 0, z));
  }

  private *run(pace: number, ...spots: [number, number][]): Play {
    for (const spot of spots) {
      while (this.toward(...spot).length() > NEAR_ENOUGH) yield { way: this.toward(...spot).setLength(pace) };
    }
  }

  private *leap(x: number, z: number): Play {
    const way = () => this.toward(x, z).clampLength(0, 1);
    while (this.toward(x, z).length() > TAKE_OFF) yield { way: way() };
    yield { way: way(), jump: true };
    while (!this.game.hero.grounded) yield { way: way() };
    yield* this.run(1, [x, z]);
  }

  private *talk(local: Local): Play {
    yield { use: true };
    while (this.quest.talk.line?.local === local) yield {};
  }

  private *fight(): Play {
    const { hero } = this.game;
    for (;;) {
      const [way] = this.quest.brawl.standing
        .map(({ feet }) => hero.toward(feet))
        .sort((a, b) => a.length() - b.length());
      if (!way) return;
      const attack = way.length() < SWORD_REACH;
      yield { way: way.setLength(attack ? 0.05 : 0.7), attack };
      if (attack) yield* this.wait(0.6);
    }
  }
}
