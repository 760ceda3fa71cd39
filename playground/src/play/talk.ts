import { Vector3 } from "three";
import { baker, hermit } from "../level/plan";
import { Character } from "./actor";
import type { Deed, Game } from "./game";

export const EARSHOT = 2.6;
/** Metres away at which the hero has walked out on them. */
const OUT_OF_EARSHOT = 4.5;
const LETTERS_A_SECOND = 22;
const PAUSE = 1.2;

/** The action and the words. The local speaks first, and they take turns. */
type Script = readonly (readonly [string, string])[];

const BAKER: Script = [
  ["greet", "There you are! Toadstools have shut me out of my house."],
  ["ask", "How do I get in?"],
  ["say", "Over the sea stacks, then the red button. And look in on Hazel."],
];
const HERMIT: Script = [
  ["ask", "You came through Bruno's house? With that sword?"],
  ["reply", "I hardly broke anything."],
  ["whisper", "Have you noticed? Something has been following you all day."],
  ["laugh", "That's only the camera."],
];

export interface Local {
  who: Character;
  script: Script;
  heard: boolean;
}

/** The two who live here, and what they say. */
export class Talk {
  readonly baker = this.local(new Character("Bruno", "bear"), baker, BAKER);
  readonly hermit = this.local(new Character("Hazel", "rabbit"), hermit, HERMIT);
  line: { local: Local; index: number; text: string; deed: Deed } | undefined;

  constructor(private readonly game: Game) {}

  /** Who is close enough to talk to. */
  get near(): Local | undefined {
    return [this.baker, this.hermit].find(({ who }) => who.feet.distanceTo(this.game.hero.feet) < EARSHOT);
  }

  /** `use` begins a talk, or skips a line. */
  tick(use: boolean): void {
    const { line, game, near } = this;
    if (!line) return use && near ? this.say(near, 0) : undefined;
    const { who } = line.local;
    who.face(who.toward(game.hero.feet));
    if (game.hero.speed === 0) game.hero.face(game.hero.toward(who.feet));
    const gone = who.feet.distanceTo(game.hero.feet) > OUT_OF_EARSHOT;
    if (!gone && !use && game.time < line.deed.end) return;
    game.conclude(line.deed);
    this.line = undefined;
    if (!gone) this.say(line.local, line.index + 1);
  }

  private say(local: Local, index: number): void {
    const { game } = this;
    const words = local.script[index];
    if (index >= local.script.length - 1) local.heard = true;
    if (!words) return;
    const [action, text] = words;
    const [speaker, listener] = index % 2 ? [game.hero, local.who] : [local.who, game.hero];
    const deed = game.announce(action, speaker, listener, PAUSE + text.length / LETTERS_A_SECOND, 0.7);
    this.line = { local, index, text, deed };
  }

  private local(who: Character, { at, yaw }: typeof baker, script: Script): Local {
    return { who: who.put(new Vector3(...at), yaw), script, heard: false };
  }
}
