import { Edit, Editor, ReplayDirector, Style, Take } from "auteur";
import { MeshWorld } from "auteur/three";
import type { EditorInputs } from "./carried";
import { type Cut, type ShotSpan, timeShowing } from "./cut";
import { shotsOfEdit, signatureOf, withMoments } from "./edit-outline";
import type { Film } from "./film";
import { type Location, Recut } from "./recut";
import type { Report } from "./report";

/** The film after some number of notes. */
interface Version {
  /** Its .edit file. */
  text: string;
  cut: Cut;
  /** The index of the shot that its last note was on. */
  shot: number;
}

/** Every edit of one film has the same values of these keys. The library's JavaScript does not give them. */
const SHARED_KEYS = ["bounds", "frame_rate", "seed"];

const lineOf = (key: string, edit: string) => edit.split("\n").find((line) => line.startsWith(`${key} = `));

function worldOf(film: Film, { level }: EditorInputs): MeshWorld {
  film.root.traverse(({ userData }) => Object.assign(userData, { auteurMask: 0, auteurMoving: false }));
  for (const { mesh, mask, moves } of level) Object.assign(mesh.userData, { auteurMask: mask, auteurMoving: moves });
  return new MeshWorld(film.root);
}

/** The track is one that the command wrote: time, position, rotation and lens. */
function addCamera(editor: Editor, { name, track }: EditorInputs["cameras"][number]): void {
  for (const row of track.trim().split("\n").slice(1)) {
    const [time = NaN, x = NaN, y = NaN, z = NaN, ...rest] = row.split(",").map(Number);
    const [qx = NaN, qy = NaN, qz = NaN, w = NaN, fovY = NaN] = rest;
    editor.addCameraKey(name, time, { position: { x, y, z }, rotation: { x: qx, y: qy, z: qz, w } }, fovY);
  }
}

/** Gives notes on a replay to the library's editor, and keeps each version so that a note can be undone. */
export class CuttingRoom {
  private readonly versions: Version[];
  /** The shots of the film as it came, by their signatures. */
  private readonly original: Map<string, ShotSpan>;
  private readonly editor = new Editor();
  private readonly take = new Take({ seconds: 0.1, actors: 1 });
  private readonly style = new Style();
  /** These are made for the first note, since most films are only watched. */
  private world?: MeshWorld;
  private location?: Location;
  /** The version that the editor holds. */
  private held?: Version;
  private saved: Version;

  /** The library must be loaded. Throws the cause, if the edit cannot be read. */
  constructor(
    private readonly film: Film,
    private readonly report: Report,
    text: string,
    private readonly inputs: EditorInputs,
  ) {
    const edit = new Edit();
    edit.read(text, "its edit");
    const shots = shotsOfEdit(edit, report.fps, (_, start) => report.shots.findLast((shot) => shot.start <= start));
    this.original = new Map(shots.map((shot, index) => [signatureOf(edit, index), shot]));
    edit.dispose();
    this.versions = [(this.saved = { text, cut: film.cutAs({ ...report, shots }), shot: 0 })];
  }

  get cut(): Cut {
    return this.latest.cut;
  }

  /** How many notes can be undone. */
  get notes(): number {
    return this.versions.length - 1;
  }

  get isSaved(): boolean {
    return this.notes === 0 || this.latest === this.saved;
  }

  /** Returns the text of the .edit file, for the caller to save. */
  save(): string {
    return (this.saved = this.latest).text;
  }

  /** Returns the editor's remarks, or throws its refusal. */
  note(index: number, words: string): string {
    const { editor, film, cut } = this;
    const { start, end, name } = cut.shots[index] as ShotSpan;
    // The editor takes the level to stand still, so doors are put as they are in the middle of the shot.
    film.pose(cut.animationTime(index, (start + end) / 2));
    const { world, location, remarks } = this.prepare();
    editor.note(world, `${name}: ${words}`);
    this.keep(index, location);
    return remarks + editor.remarks();
  }

  /** Takes up an edit of this film that was saved before. Returns the editor's remarks, or throws its refusal. */
  open(text: string, name: string): string {
    const edit = new Edit();
    edit.read(text, name);
    const written = edit.write();
    edit.dispose();
    if (SHARED_KEYS.some((key) => lineOf(key, written) !== lineOf(key, this.latest.text)))
      throw new Error("it is the edit of another film, whose level, frame rate or seed differs");
    const { world, location } = this.prepare();
    this.resume(world, written);
    this.saved = this.keep(0, location);
    return this.editor.remarks();
  }

  /** Returns the index of the shot that the note was on. */
  undo(): number {
    if (this.notes === 0) return 0;
    const { cut, shot } = this.versions.pop() as Version;
    (cut as Recut).dispose();
    return shot;
  }

  dispose(): void {
    while (this.notes > 0) this.undo();
    for (const handle of [this.editor, this.take, this.style]) handle.dispose();
  }

  private get latest(): Version {
    return this.versions.at(-1) as Version;
  }

  /** Reads what the film carries for the editor, and returns its level. */
  private setUp(): MeshWorld {
    const { take, events, style, aspect, cameras } = this.inputs;
    this.take.read(take, events);
    this.style.read(style, "the film's style");
    this.style.setLens({ ...this.style.lens(), aspect });
    for (const camera of cameras) addCamera(this.editor, camera);
    return worldOf(this.film, this.inputs);
  }

  /** Has the editor hold the latest version. */
  private prepare(): { world: MeshWorld; location: Location; remarks: string } {
    const world = (this.world ??= this.setUp());
    world.update();
    const isHeld = this.held === this.latest;
    if (!isHeld) this.resume(world, this.latest.text);
    this.held = this.latest;
    return {
      world,
      location: (this.location ??= this.locationIn(world)),
      remarks: isHeld ? "" : this.editor.remarks(),
    };
  }

  private resume(world: MeshWorld, text: string): void {
    const { subject, pace = null } = this.inputs;
    const edit = new Edit();
    edit.read(text);
    this.editor.resume(
      world,
      this.take,
      edit,
      { subject: (subject && this.take.find(subject)) || undefined, pace },
      this.style,
    );
    edit.dispose();
  }

  /** Makes a version of the film that the editor holds. */
  private keep(shot: number, location: Location): Version {
    const edit = new Edit(this.editor);
    const shots = shotsOfEdit(edit, location.fps, (index) => this.original.get(signatureOf(edit, index)));
    this.held = { text: edit.write(), cut: new Recut(this.editor, shots, location), shot };
    this.versions.push(this.held);
    edit.dispose();
    return this.held;
  }

  /** The editor must hold the film as it came. */
  private locationIn(world: MeshWorld): Location {
    const { film, style, cut } = this;
    const replay = new ReplayDirector(style);
    replay.play(this.editor);
    const shots = withMoments(cut.shots, cut.fps, replay);
    replay.dispose();
    const animationTimeOf = (moment: number) =>
      film.isRetimed ? timeShowing(moment, shots, cut.fps) : moment - film.origin;
    const moves = this.inputs.level.some((obstacle) => obstacle.moves);
    const worldAt = (moment: number) => {
      if (moves) film.pose(animationTimeOf(moment));
      world.update();
      return world;
    };
    const { story, budget, fps } = this.report;
    return { style, seed: this.inputs.seed, budget, fps, story, camera: film.camera, worldAt, animationTimeOf };
  }
}
