import { button, el, setText } from "../shell/dom";
import { download } from "../shell/files";
import { messageOf } from "../shell/toast";
import type { CuttingRoom } from "./cutting-room";
import type { Reel } from "./reel";
import { section } from "./slate";

/** Each button's label, and its note in the words of docs/edits.md. */
const NOTES = { Closer: "closer", Wider: "wider", Another: "another", Longer: "longer 0.5", Shorter: "shorter 0.5" };

/** Resolves once the browser has had a turn in which to draw. */
const nextTurn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The controls for giving a note on the shot that is on screen. */
export class NotePad {
  readonly element: HTMLElement;
  private readonly lock = button("Lock", () => void this.give(this.reel.shot.locked ? "unlock" : "lock"));
  private readonly undo = button("Undo", () => this.takeBack());
  private readonly sentence = el("input", { type: "text", "aria-label": "A note in words", autocapitalize: "none" });
  private readonly answer = el("p", { class: "answer", role: "status" });

  /** `title` is the film's name, without its extension. */
  constructor(
    private readonly room: CuttingRoom,
    private readonly reel: Reel,
    private readonly title: string,
  ) {
    const { sentence } = this;
    const words = Object.entries(NOTES).map(([label, note]) =>
      button(label, () => void this.give(note), { title: note }),
    );
    const save = button("Save edit", () => this.save());
    const say = () => void this.give(sentence.value.trim() || sentence.placeholder);
    sentence.addEventListener("focus", () => (reel.playing = false));
    sentence.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) say();
    });
    this.element = section(
      "Give a note",
      el("div", { class: "words" }, ...words, this.lock, this.undo, save),
      el("div", { class: "sentence" }, sentence, button("Film it", say)),
      this.answer,
    );
    this.element.classList.add("note-pad");
  }

  refresh(): void {
    const { locked, why } = this.reel.shot;
    setText(this.lock, locked ? "Unlock" : "Lock");
    this.undo.disabled = this.room.notes === 0;
    const example = `MS on ${why?.subject}`;
    if (this.sentence.placeholder !== example) this.sentence.placeholder = example;
  }

  /** Shows an edit that was saved before, or throws a message fit to show. */
  async open(file: File): Promise<void> {
    try {
      const remarks = this.room.open(await file.text(), file.name);
      this.reel.load(this.room.cut);
      this.tell(`Opened ${file.name}.\n${remarks}`);
    } catch (fault) {
      throw new Error(`Cannot show ${file.name}: ${messageOf(fault)}.`, { cause: fault });
    }
  }

  private tell(text: string, isRefusal = false): void {
    this.answer.classList.toggle("refusal", isRefusal);
    setText(this.answer, text.trim());
    this.refresh();
    this.answer.scrollIntoView({ block: "nearest" });
  }

  private async give(words: string): Promise<void> {
    const { element, reel, room } = this;
    if (element.ariaBusy) return;
    const { index } = reel;
    [element.ariaBusy, reel.playing] = ["true", false];
    this.tell("The editor is at work…");
    await nextTurn();
    try {
      const remarks = room.note(index, words);
      reel.load(room.cut);
      reel.review(index);
      this.tell(remarks);
    } catch (fault) {
      this.tell(`The editor refused: ${messageOf(fault)}.`, true);
    }
    element.ariaBusy = null;
  }

  private takeBack(): void {
    const index = this.room.undo();
    this.reel.load(this.room.cut);
    this.reel.review(index);
    this.tell("Undid the last change.");
  }

  private save(): void {
    const name = `${this.title}.edit`;
    download(name, this.room.save());
    this.tell(`Saved ${name}. To film it, add --edit ${name} to the command that made this film.`);
  }
}
