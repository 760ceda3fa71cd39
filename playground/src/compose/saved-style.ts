// A style has no key for a sentence, so a saved one begins with the command that films it, in a comment.

export const STYLE_FILE = "style.toml";

export function commandFor(sentence: string): string {
  const shot = sentence ? `--shot '${sentence.replace(/\p{Cc}/gu, " ")}'` : "--subject NAME";
  return `auteur film level.glb --take take.csv ${shot} --style ${STYLE_FILE} -o film.mp4`;
}

/** The sentence that was saved with a style. It is empty if there is none. */
export function sentenceIn(toml: string): string {
  return /^# auteur film .*--shot '([^']*)'/m.exec(toml)?.[1] ?? "";
}
