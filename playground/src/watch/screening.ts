// What is known of a film, from what it carries and from a report that was opened with it.
import { load } from "auteur";
import { messageOf } from "../shell/toast";
import type { Cut } from "./cut";
import { CuttingRoom } from "./cutting-room";
import type { Film } from "./film";
import type { Report } from "./report";

export interface Screening {
  film: Film;
  /** The film as its file has it. */
  cut: Cut;
  report?: Report;
  /** Where its notes are taken, or else why it takes none. */
  room: CuttingRoom | string;
}

async function roomFor(film: Film): Promise<CuttingRoom | string> {
  if (!film.carried)
    return "This film takes no notes, since it does not carry its edit. Make it again with auteur film.";
  const { report, edit, inputs } = film.carried;
  if (!edit)
    return "This film takes no notes, since it was shot live and has no edit. Make it again with --director replay.";
  if (!inputs)
    return "This film takes no notes here, since its take was too long to carry. Give them with auteur film --note.";
  try {
    await load();
    return new CuttingRoom(film, report, edit, inputs);
  } catch (fault) {
    return `This film takes no notes: ${messageOf(fault)}.`;
  }
}

/** A report that is given must be the film's own. */
export async function screeningOf(film: Film, given?: Report): Promise<Screening> {
  const report = film.carried?.report ?? given;
  const room = await roomFor(film);
  return { film, report, room, cut: typeof room === "string" ? film.cutAs(report ?? film.outline) : room.cut };
}
