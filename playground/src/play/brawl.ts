import { Vector3 } from "three";
import { enemies, inPlot, yard } from "../level/plan";
import { Character, TICK, wrap, yawOf } from "./actor";
import { type Game, SWING_TIME } from "./game";

export const FLINCH_TIME = 0.45;
export const LUNGE_TIME = 0.8;
export const SWORD_REACH = 1.7;
const SWORD_ARC = 80; // Degrees to each side.
const ENEMY = { health: 3, speed: 2.2, reach: 1.3, sight: 6.5, rest: 1.9 };
const KNOCK_SPEED = 6;

/** The toadstools, who guard the yard. */
export class Brawl {
  readonly enemies = enemies.map((at, index) => {
    const enemy = new Character(`toadstool-${index + 1}`, "toadstool", "enemy").put(new Vector3(...at), 30);
    enemy.health = ENEMY.health;
    return enemy;
  });

  constructor(private readonly game: Game) {}

  get standing(): Character[] {
    return this.enemies.filter((enemy) => enemy.health > 0);
  }

  tick(): void {
    const { hero, time, course } = this.game;
    for (const enemy of this.enemies.filter(({ present }) => present)) {
      const way = enemy.toward(hero.feet);
      const range = enemy.feet.distanceTo(hero.feet);
      const reeling = time - enemy.hitAt < FLINCH_TIME;
      const lunging = time - enemy.swungAt < LUNGE_TIME;
      const roused = inPlot(yard, hero.feet.x, hero.feet.z) && range < ENEMY.sight && !reeling && enemy.health > 0;
      const chases = roused && !lunging && range > ENEMY.reach;
      enemy.move(course.ground, chases ? way.clone().setLength(ENEMY.speed) : new Vector3());
      if (roused && !chases) enemy.face(way);
      if (roused && range <= ENEMY.reach && time - enemy.swungAt > ENEMY.rest) {
        enemy.swungAt = time;
        this.game.announce("attack", enemy, hero, LUNGE_TIME, 0.5);
      }
      if (roused && this.lands(enemy, LUNGE_TIME) && range < SWORD_REACH) this.wound(hero, enemy);

      const inArc = Math.abs(wrap(yawOf(way) + 180 - hero.yaw)) < SWORD_ARC;
      if (enemy.health > 0 && this.lands(hero, SWING_TIME) && range < SWORD_REACH && inArc) this.wound(enemy, hero);
      if (enemy.health <= 0 && time - enemy.hitAt > FLINCH_TIME) enemy.present = false;
    }
  }

  /** Whether this is the step in which a swing is half done. */
  private lands(attacker: Character, seconds: number): boolean {
    return Math.round((this.game.time - attacker.swungAt) / TICK) === Math.round(seconds / 2 / TICK);
  }

  private wound(victim: Character, attacker: Character): void {
    const { game } = this;
    --victim.health;
    victim.hitAt = game.time;
    victim.velocity.add(attacker.toward(victim.feet).setLength(KNOCK_SPEED));
    if (victim === game.hero) return game.count("damage_received");
    game.count("damage_given");
    // An editor takes the end of a kill for its decisive moment, so it ends at the height of the flinch.
    if (victim.health > 0) game.announce("attack", attacker, victim, 1, 0.7);
    else game.announce("kill", attacker, victim, FLINCH_TIME / 2, this.standing.length > 0 ? 0.85 : 1);
    if (victim.health <= 0) game.count("kills");
  }
}
