// The directors that lean another's shot.
import * as abi from "./abi.js";
import { Director } from "./director.js";
import { flag, idOf, numberOf, real, Struct, vec3, writeVec3 } from "./fields.js";
import { Handle } from "./handle.js";
import {
  c,
  cause,
  check,
  checkedBytes,
  checkedId,
  checkedNumber,
  checkedWord,
  errorCapacity,
  result,
  slot,
  spare,
  status,
  textAt,
  withBytes,
  withText,
} from "./runtime.js";
import type { Vec3 } from "./space.js";
import type { ActorId, Stage } from "./stage.js";
import { styleOf, type PlayerModel, type Style } from "./style.js";

/** Names a hint of one HintsDirector. */
export type HintId = bigint;

/** Something that the player should notice. */
export interface Hint {
  /** The middle of a sphere round it. */
  position: Vec3;
  /** That sphere's radius, by default 1. */
  radius?: number;
  /** How near the subject must come, by default 10. */
  influence?: number;
  /** How much it matters, from 0 to 1, the default. */
  contribution?: number;
  /** The contribution lost each second, from when the subject first comes upon it. */
  decay?: number;
  /** Whether it counts while a wall hides it from the subject. By default it does not. */
  throughWalls?: boolean;
  /** Whether the camera goes round what hides it, and gives it up if it cannot. By default it does. */
  mustBeVisible?: boolean;
}

const hintStruct = new Struct<Hint>("the hint", "auteur_hint_default", abi.hint, {
  position: vec3,
  radius: real,
  influence: real,
  contribution: real,
  decay: real,
  throughWalls: flag,
  mustBeVisible: flag,
});

/** Leans another director's shot toward what its leading subject should notice. */
export class HintsDirector extends Director {
  constructor(base: Director, style?: Style) {
    super(() => {
      c.auteur_hints_create(status, Handle.of(base, "director"), styleOf(style), result);
    });
  }

  add(stage: Stage, hint: Hint): HintId {
    c.auteur_hints_add(status, this.edited, Handle.of(stage, "stage"), hintStruct.write(slot, hint), result);
    return checkedId();
  }

  /** Replaces it, and offers it to the player afresh. */
  revise(stage: Stage, id: HintId, hint: Hint): void {
    c.auteur_hints_revise(
      status,
      this.edited,
      Handle.of(stage, "stage"),
      idOf(id, "a hint"),
      hintStruct.write(slot, hint),
    );
    check();
  }

  /** Changes its position alone. */
  move(stage: Stage, id: HintId, position: Vec3): void {
    c.auteur_hints_move(
      status,
      this.edited,
      Handle.of(stage, "stage"),
      idOf(id, "a hint"),
      writeVec3(slot, position, "the position"),
    );
    check();
  }

  remove(id: HintId): void {
    c.auteur_hints_remove(status, this.edited, idOf(id, "a hint"));
    check();
  }

  /** Whether the shot leans toward it now. */
  showing(id: HintId): boolean {
    c.auteur_hints_showing(status, this.address, idOf(id, "a hint"), result);
    return checkedWord() !== 0;
  }

  /** From 0, the player's view, to 1, the hints' own. */
  lean(): number {
    c.auteur_hints_lean(status, this.address, result);
    return checkedNumber();
  }
}

/** Eases another director's shot into the profile that suits this player. It changes nothing until it is given a strength. */
export class AdaptiveDirector extends Director {
  constructor(base: Director, model: PlayerModel) {
    super(() => {
      c.auteur_adaptive_create(status, Handle.of(base, "director"), Handle.of(model, "model"), result);
    });
  }

  /** From 0, the base shot, to 1, the whole profile. */
  setStrength(strength: number): void {
    c.auteur_adaptive_set_strength(status, this.edited, numberOf(strength, "the strength"));
    check();
  }

  /** Says what kind of object an actor is. It counts while it is present and near. */
  setKind(stage: Stage, object: ActorId, kind: string): void {
    withText(kind, "the kind", (text) => {
      c.auteur_adaptive_set_kind(status, this.edited, Handle.of(stage, "stage"), idOf(object), text);
    });
  }

  /** Ends the last stay and begins one in this kind of area. One that the model lacks is neutral. */
  enter(stage: Stage, area: string): void {
    withText(area, "the area", (text) => {
      c.auteur_adaptive_enter(status, this.edited, Handle.of(stage, "stage"), text);
    });
  }

  /** Adds to a play statistic of this stay. One that the model lacks is ignored. */
  count(statistic: string, amount = 1): void {
    withText(statistic, "the statistic", (text) => {
      c.auteur_adaptive_count(status, this.edited, text, numberOf(amount, "the amount"));
    });
  }

  /** The name of the behaviour foreseen for this stay. Empty while neutral. */
  behaviour(): string {
    c.auteur_adaptive_behaviour(status, this.address, result);
    return textAt(checkedWord());
  }

  /** From 0 to 1: what is left of the strength in this kind of area, after the player's overriding. */
  trust(): number {
    c.auteur_adaptive_trust(status, this.address, result);
    return checkedNumber();
  }

  /** The player's finished stays and trust, as versioned bytes. */
  save(): Uint8Array<ArrayBuffer> {
    c.auteur_adaptive_save(status, this.edited, result, spare);
    return checkedBytes();
  }

  /** Counts from the next `enter`. */
  restore(bytes: Uint8Array): void {
    withBytes(bytes, (start, length) => {
      c.auteur_adaptive_restore(status, this.edited, start, length, cause, errorCapacity);
    });
  }
}
