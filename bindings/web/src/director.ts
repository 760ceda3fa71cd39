import * as abi from "./abi.js";
import { indexOf, integer, numberOf, requireObject } from "./fields.js";
import {
  defStruct,
  goalKinds,
  goalStructs,
  lensStruct,
  motionStruct,
  subjectStruct,
  type Goal,
  type Lens,
  type Motion,
  type ShotDef,
  type Subject,
} from "./goals.js";
import { Handle } from "./handle.js";
import { c, cause, check, checkedWord, errorCapacity, result, slot, spare, status, withText } from "./runtime.js";
import type { Stage } from "./stage.js";
import { styleOf, type Style } from "./style.js";

/** A copy of a whole shot. `View.scores` runs parallel to `goals`. */
export interface ShotState extends ShotDef {
  lens: Lens;
  motion: Motion;
  subjects: Required<Subject>[];
  goals: Required<Goal>[];
}

/** Decides which shot is wanted now. */
export abstract class Director extends Handle {
  /** @internal */
  protected constructor(create: () => void) {
    super("director", create);
  }

  /** The viewport's width over its height. A director that holds others passes it on to them. */
  setAspect(aspect: number): void {
    c.auteur_director_set_aspect(status, this.edited, numberOf(aspect, "the aspect"));
    check();
  }

  /** What it asked for at its last update, which there must have been. A Shot gives what it holds now. */
  shot(): ShotState {
    const at = this.address;
    c.auteur_shot_get_counts(status, at, result, spare);
    const subjectCount = checkedWord(),
      goalCount = integer.read(spare);
    const subjects = Array.from({ length: subjectCount }, (_, index) => {
      c.auteur_shot_get_subject(status, at, index, subjectStruct.start(slot));
      return subjectStruct.read(slot);
    });
    const goals = Array.from({ length: goalCount }, (_, index) => {
      c.auteur_shot_get_goal(status, at, index, goalStructs.size.start(slot));
      return goalStructs[goalKinds[integer.read(slot + abi.goal.kind)]].read(slot) as Required<Goal>;
    });
    c.auteur_shot_get_lens(status, at, lensStruct.start(slot));
    const lens = lensStruct.read(slot);
    c.auteur_shot_get_motion(status, at, motionStruct.start(slot));
    const motion = motionStruct.read(slot);
    c.auteur_shot_get_def(status, at, defStruct.start(slot));
    return { ...defStruct.read(slot), lens, motion, subjects, goals };
  }
}

/** A director with one lens, which the game may change. */
export abstract class LensDirector extends Director {
  setLens(lens: Lens): void {
    c.auteur_director_set_lens(status, this.edited, lensStruct.write(slot, lens));
    check();
  }
}

/** The director that asks for just what it is told. To direct by yourself, change it between updates. */
export class Shot extends LensDirector {
  /** It has the style's lens and motion, and no subjects or goals. */
  constructor(style?: Style) {
    super(() => {
      c.auteur_shot_create(status, styleOf(style), result);
    });
  }

  /** Changes the fields that are given. */
  set(def: Partial<ShotDef>): void {
    c.auteur_shot_get_def(status, this.edited, defStruct.start(slot));
    c.auteur_shot_set_def(status, this.edited, defStruct.amend(slot, def));
    check();
  }

  /** Changes the fields that are given. */
  setMotion(motion: Partial<Motion>): void {
    c.auteur_shot_get_motion(status, this.edited, motionStruct.start(slot));
    c.auteur_shot_set_motion(status, this.edited, motionStruct.amend(slot, motion));
    check();
  }

  /** Up to eight. The first leads: the camera travels with it. */
  addSubject(subject: Subject): void {
    c.auteur_shot_add_subject(status, this.edited, subjectStruct.write(slot, subject));
    check();
  }

  /** Up to 32. Add its subject first. */
  addGoal(goal: Goal): void {
    requireObject(goal, "the goal");
    indexOf(goalKinds, goal.kind, "a goal's kind");
    c.auteur_shot_add_goal(status, this.edited, goalStructs[goal.kind].write(slot, goal));
    check();
  }

  /** Removes the subjects and the goals. */
  clear(): void {
    c.auteur_shot_clear(status, this.edited);
    check();
  }

  /** Sets the subjects, goals and field of view from a sentence such as "MCU on ann 3/4 left", for the actors as they stand. */
  compose(stage: Stage, sentence: string): void {
    withText(sentence, "the sentence", (text) => {
      c.auteur_shot_compose(status, this.edited, Handle.of(stage, "stage"), text, cause, errorCapacity);
    });
  }
}
