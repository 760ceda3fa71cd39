import { TICK } from "./actor";
import { RECENTRE } from "./arm";
import { Autopilot } from "./autopilot";
import type { Course } from "./course";
import { Crew, type Taste } from "./crew";
import { type CameraName, CAMERAS, Feed } from "./feed";
import { Game, type Hands, IDLE } from "./game";
import { KillCam } from "./kill-cam";
import { Log } from "./log";
import { Quest } from "./quest";

type Choice = readonly [CameraName, ...CameraName[]];

/** One play of a level, filmed by some cameras. It draws nothing and needs no page. */
export class Session {
  readonly game: Game;
  /** Only on the island. */
  readonly quest: Quest | undefined;
  readonly crew: Crew;
  readonly log: Log;
  readonly killCam: KillCam;
  /** The first is the player's: it turns the stick, and is logged. */
  feeds: [Feed, ...Feed[]];
  autopilot: Autopilot | undefined;
  /** The seconds for which a person has held the stick. */
  played = 0;
  /** Seconds that have passed and are not yet a whole step. */
  private owed = 0;
  /** After a change of camera, the stick keeps this yaw until it is let go. */
  private heldYaw: number | undefined;
  /** The yaw that is forward to a person's stick, and the time until which the cameras must keep to it. */
  private readonly forward = { yaw: 0, until: -Infinity };

  constructor(course: Course, taste: Taste, cameras: Choice, scripted = false) {
    this.game = new Game(course);
    this.quest = course.island && new Quest(this.game, course.island);
    this.crew = new Crew(this.game, taste);
    this.log = new Log(this.game);
    this.killCam = new KillCam(this.game, this.crew);
    this.feeds = this.feedsOf(cameras, course.spawn.yaw);
    if (scripted && this.quest) this.autopilot = new Autopilot(this.game, this.quest);
  }

  /** How far the present is from the last step but one to the last, from 0 to 1. */
  get between(): number {
    return Math.max(this.owed / TICK, 0);
  }

  get replaying(): boolean {
    return this.killCam.frame !== undefined;
  }

  /** Changes the cameras. All start afresh, so that their figures are of the same stretch of play. */
  show(cameras: Choice): void {
    this.heldYaw ??= this.feeds[0].controlYaw;
    for (const feed of this.feeds) feed.camera.dispose();
    this.feeds = this.feedsOf(cameras, this.heldYaw);
  }

  /**
   * Takes as many steps as fit in the time. A player who moves or acts takes over from the autopilot. The game waits
   * for a replay, which a jump skips.
   */
  advance(seconds: number, read: () => Hands = () => IDLE): void {
    if (this.replaying) return read().jump ? this.killCam.stop() : this.killCam.advance(seconds);
    // Rounding must not make a step of 1/60 s sometimes none.
    for (this.owed += seconds; this.owed > TICK * (1 - 1e-6) && !this.replaying; this.owed -= TICK) {
      const hands = read();
      if (hands.right || hands.forward || hands.jump || hands.attack || hands.use) this.autopilot = undefined;
      const controlYaw = this.heldYaw ?? this.feeds[0].controlYaw;
      const scripted = this.autopilot?.hands(controlYaw);
      if (!scripted) this.autopilot = undefined;
      // Whoever watches the script may still look round.
      const { turn, tilt, zoom } = hands;
      this.tick({ ...(scripted ?? hands), turn, tilt, zoom }, controlYaw);
    }
    if (this.killCam.frame) this.owed = 0;
  }

  dispose(): void {
    for (const feed of this.feeds) feed.camera.dispose();
    this.killCam.dispose();
    this.crew.dispose();
  }

  private feedsOf([first, ...others]: Choice, yaw: number): [Feed, ...Feed[]] {
    const feed = (name: CameraName) => new Feed(name, this.game, this.crew, yaw);
    return [feed(first), ...others.map(feed)];
  }

  private tick(hands: Hands, controlYaw: number): void {
    const { game, quest } = this;
    const [lead, ...others] = this.feeds;
    const moving = hands.right !== 0 || hands.forward !== 0;
    const input = { turn: hands.turn, tilt: hands.tilt, zoom: hands.zoom, moving, byHand: moving && !this.autopilot };
    this.heldYaw = this.heldYaw !== undefined && input.moving ? this.heldYaw - input.turn : undefined;
    game.tick(hands, controlYaw);
    if (!input.moving && !CAMERAS[lead.name].turns) game.swivel(hands.turn);
    quest?.tick(hands);
    game.narrate(quest?.talk.line !== undefined);
    game.course.world.update();
    this.crew.tick(quest?.tasks.find(({ done }) => !done)?.mark, quest?.talk.line?.local.who);
    if (input.byHand) {
      this.played += TICK;
      Object.assign(this.forward, { yaw: controlYaw, until: game.time + RECENTRE.after });
    }
    this.forward.yaw -= input.turn;
    // A camera that swung in behind the hero now would leave the keys pointing the wrong way on screen.
    this.crew.holdBehind(game.time < this.forward.until ? this.forward.yaw : undefined);
    this.log.add(lead.film(input));
    for (const feed of others) feed.film(input);
    // Only the last kill is replayed, so that no fight is interrupted.
    const killed = game.news.some((news) => "counts" in news && news.counts === "kills");
    if (killed && quest?.brawl.standing.length === 0) this.killCam.showKill();
    this.killCam.tick();
  }
}
