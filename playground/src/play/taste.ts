import { PlayerModel, Style } from "auteur";
import { isModel } from "../shell/kinds";
import type { Taste } from "./crew";
import modelText from "./model.toml?raw";
import styleText from "./style.toml?raw";

export function ownTaste(): Taste {
  return { style: new Style(styleText), model: new PlayerModel(modelText) };
}

/** `taste` with a style or a learned model in place of its own. A file that is refused throws, and changes nothing. */
export function readTaste(taste: Taste, text: string, name: string): Taste {
  if (isModel(text)) return { ...taste, model: new PlayerModel(text, name) };
  const style = new Style(styleText);
  style.read(text, name);
  style.read("live.may_change_time = false"); // The game runs at one speed, for every view.
  return { ...taste, style };
}
