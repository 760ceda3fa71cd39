import { Vector3 } from "three";
import type { Island } from "../level/island";
import type { Triple } from "../level/kit";
import * as plan from "../level/plan";
import { Actor, Character, TICK } from "./actor";
import { Brawl } from "./brawl";
import type { Game, Hands } from "./game";
import { Talk } from "./talk";

export interface Task {
  text: string;
  done: boolean;
  /** What the player should notice next. A new `key` is a new thing. */
  mark?: { key: string; position: Vector3 };
}

const DOOR_TIME = 1.2;
const GEM = { height: 0.5, radius: 0.2, lift: 0.55, reach: 1 };
const BUTTON = { height: 0.26, radius: 0.55, reach: 0.8 };
/** Where the hero comes back to, once there: x, z and yaw. */
const CHECKPOINTS: readonly Triple[] = [
  [12, 12.4, 85],
  [16, -0.4, 185],
];
const CHECKPOINT_REACH = 2.5;
const MARK_HEIGHT = 1;

/** The kinds of area, by their names in the learned model. */
const AREAS: readonly (readonly [plan.Plot, string])[] = [
  [plan.bay, "jump"],
  [plan.yard, "fight"],
  [plan.house, "collection"],
  [plan.wood, "collection"],
  [{ west: -20, east: plan.bay.west, north: 4, south: 30 }, "collection"],
];

const point = (at: Triple): Vector3 => new Vector3(...at);

const FRONT_DOOR = { name: "door", sill: point(plan.door.at) };
const BACK_DOOR = { name: "back door", sill: point(plan.backDoor) };
type Doorway = typeof FRONT_DOOR;

/** The island's story: its people, gems and door, and what is left to do. */
export class Quest {
  readonly brawl: Brawl;
  readonly talk: Talk;
  readonly gems = plan.gems.map(([x, y, z], index) =>
    new Actor(`gem-${index + 1}`, GEM.height, GEM.radius, "fuel").put(new Vector3(x, y + GEM.lift, z), 0),
  );
  private readonly button = new Actor("button", BUTTON.height, BUTTON.radius, "pad").put(point(plan.button), 0);
  private readonly stacksLeft = new Set(plan.platforms);
  private door = 0;
  /** While the hero is in the house, the door that it did not come in by. */
  private wayOut: Doorway | undefined;
  private crossedHouse = false;
  private plot: plan.Plot | undefined;

  constructor(
    private readonly game: Game,
    private readonly island: Island,
  ) {
    this.brawl = new Brawl(game);
    this.talk = new Talk(game);
    game.actors.push(this.talk.baker.who, this.talk.hermit.who, ...this.brawl.enemies, ...this.gems, this.button);
    island.setDoor(0);
  }

  get tasks(): Task[] {
    const { brawl, talk, gems, stacksLeft } = this;
    const task = (text: string, done: boolean, key?: string, feet?: Vector3): Task => ({
      text,
      done,
      mark: key && feet ? { key, position: feet.clone().setY(feet.y + MARK_HEIGHT) } : undefined,
    });
    const tally = (left: number, all: number) => `${all - left}/${all}`;
    const [stack] = stacksLeft;
    const { standing, enemies } = brawl;
    const left = gems.filter(({ present }) => present);
    const doorway = this.wayOut ?? FRONT_DOOR;
    const stacks = tally(stacksLeft.size, plan.platforms.length);
    return [
      task("Talk to Bruno, the baker", talk.baker.heard, "Bruno", talk.baker.who.feet),
      task(`Cross the sea stacks ${stacks}`, !stack, "sea stack", stack && point(stack)),
      task(
        `Clear the yard ${tally(standing.length, enemies.length)}`,
        !standing[0],
        standing[0]?.name,
        standing[0]?.feet,
      ),
      task("Step on the red button", this.door > 0, "button", this.button.feet),
      task("Go through the house", this.crossedHouse, doorway.name, doorway.sill),
      task("Find Hazel in the wood", talk.hermit.heard, "Hazel", talk.hermit.who.feet),
      task(`Collect the gems ${tally(left.length, gems.length)}`, !left[0], left[0]?.name, left[0]?.feet),
    ];
  }

  /** After the game's own step. */
  tick(hands: Hands): void {
    this.brawl.tick();
    this.talk.tick(hands.use);

    this.jostle();
    this.collect();
    this.workDoor();
    this.travel();
  }

  /** Pushes apart those who stand in one another. The locals stay put. */
  private jostle(): void {
    const { hero, actors } = this.game;
    for (const mover of [hero, ...this.brawl.standing]) {
      for (const other of actors) {
        if (other === mover || !other.present || !(other instanceof Character)) continue;
        const away = other.toward(mover.feet);
        const overlap = mover.radius + other.radius - away.length();
        const level = Math.abs(mover.feet.y - other.feet.y) < other.height;
        if (overlap > 0 && level) mover.feet.add(away.setLength(overlap / 2));
      }
    }
  }

  private collect(): void {
    const { game } = this;
    const waist = game.hero.feet.clone().setY(game.hero.feet.y + GEM.lift);
    for (const gem of this.gems) {
      if (!gem.present || gem.feet.distanceTo(waist) > GEM.reach) continue;
      gem.present = false;
      game.announce("pickup", game.hero, undefined, 0.8, 0.4);
      game.count("fuel");
    }
  }

  private workDoor(): void {
    const { game, button } = this;
    const pressed = this.door === 0 && game.hero.feet.distanceTo(button.feet) < BUTTON.reach;
    if (pressed) game.announce("open", game.hero, button, DOOR_TIME, 0.8);
    if (pressed || this.door > 0) this.door = Math.min(this.door + TICK / DOOR_TIME, 1);
    this.island.setDoor(this.door);
  }

  private travel(): void {
    const { game } = this;
    const { feet, grounded } = game.hero;
    for (const stack of this.stacksLeft) {
      if (grounded && feet.distanceTo(point(stack)) < 1.3 * plan.platformRadius) this.stacksLeft.delete(stack);
    }
    for (const [x, z, yaw] of CHECKPOINTS) {
      const place = new Vector3(x, 0, z);
      if (feet.distanceTo(place) < CHECKPOINT_REACH) game.checkpoint = { feet: place, yaw };
    }
    const [plot, area = ""] = AREAS.find(([one]) => plan.inPlot(one, feet.x, feet.z)) ?? [];
    if (plot === this.plot) return;
    const atFront = feet.distanceTo(FRONT_DOOR.sill) < feet.distanceTo(BACK_DOOR.sill);
    const [near, far] = atFront ? [FRONT_DOOR, BACK_DOOR] : [BACK_DOOR, FRONT_DOOR];
    this.crossedHouse ||= near === this.wayOut;
    this.wayOut = plot === plan.house ? far : undefined;
    this.plot = plot;
    game.news.push({ enters: area });
  }
}
