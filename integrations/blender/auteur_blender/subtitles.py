"""Reads SubRip and WebVTT cues, and who says what in them, by the rules of offline/files/subtitles.cpp."""

import codecs
import html
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .refusal import Refusal

# UTF-32's marks come first, since one of them begins as UTF-16's does.
ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
TIME = r"(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:[.,]\d*)?)"
TIMES = re.compile(rf"{TIME}\s*-->\s*{TIME}(?:\s|$)")
NUMBER = re.compile(r"[-+]?[\d.,]*\d[.,]?")
# These narrow the full-width punctuation of Chinese and Japanese, and drop the marks of direction.
PLAIN = str.maketrans(
    dict(zip("\uff1a\uff08\uff09\u3010\u3011\u3000\u2013\u2014", ":()[] --", strict=True))
    | {"\uff1f": "? ", "\uff01": "! ", "\u3002": ". ", "\u200e": "", "\u200f": ""}
)
ASIDE = re.compile(r"\[.*?\]|\(.*?\)")
LABEL = re.compile(r"\[([^\]]*)\]\s*(:?)\s*|\(([^)]*)\)\s*(:?)\s*|(?![\[(])([^:]*)(:)(?!(?<=\d:)\d)\s*")
STRANGER = re.compile(r'[^ ,!?"]+(?: [^ a-z,!?"][^ ,!?"]*){0,2}')
LONGEST_NAME = 40

ActorCalled = Callable[[str], str | None]  # It gives the actor whom a name means, if there is one.


class Cue(NamedTuple):
    start: float
    end: float
    text: str


class Speech(NamedTuple):
    """Words that one speaker says. The speaker is empty until one has been named."""

    start: float
    end: float
    speaker: str
    words: str


def decoded(content: bytes, name: str) -> str:
    encoding = next((each for marks, each in ENCODINGS.items() if content.startswith(marks)), "utf-8-sig")
    with suppress(UnicodeError):
        if "\0" not in (text := content.decode(encoding)):
            return text
    raise Refusal(f"{name} is not in UTF-8 or UTF-16. Save it again as UTF-8")


def times_in(row: str, where: str) -> tuple[float, float]:
    if not (match := TIMES.match(row)):
        raise Refusal(f"{where}: write a cue's times as 00:01:02,500 --> 00:01:04,000")
    parts = [float((part or "0").replace(",", ".")) for part in match.groups()]
    start, end = (3600 * hours + 60 * minutes + seconds for hours, minutes, seconds in (parts[:3], parts[3:]))
    if end < start:
        raise Refusal(f"{where}: the cue ends before it starts")
    return start, end


def cues_in(content: bytes, name: str) -> list[Cue]:
    """The cues in the file's order, with their times in seconds."""
    cues: list[tuple[tuple[float, float], list[str]]] = []
    rows, block = [row.strip() for row in re.split(r"\r\n?|\n", decoded(content, name))], ""
    for number, (row, after) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        if not row or (NUMBER.fullmatch(row) and "-->" in after):
            block = ""
        elif block == "note" or (not block and row.split(" ")[0] == "NOTE"):
            block = "note"
        elif "-->" in row:
            cues.append((times_in(row, f"{name}:{number}"), []))
            block = "cue"
        elif block:
            cues[-1][1].append(row)
    return [Cue(*times, "\n".join(text)) for times, text in cues]


def plain(marked_up: str) -> str:
    text = re.sub(r"<[^>]*>|\{[^}]*\}", "", marked_up).replace("&nbsp;", " ")
    return html.unescape(text).translate(PLAIN).strip()


def split_label(text: str, actor_called: ActorCalled, actors_only: bool) -> tuple[str, str]:
    """Splits "ANN: Hi", "Ann (softly): Hi", "[Ann] Hi" or "(Ann) Hi" into the name, if there is one, and the rest."""
    if not (match := LABEL.match(text)):
        return "", text
    label, colon = (group for group in match.groups() if group is not None)
    name, rest = ASIDE.sub("", label).strip(), text[match.end() :]
    # Without a colon, what is in brackets may as well be a sound.
    is_marked = colon or (text.startswith("[") and rest and not "a" <= name[:1] <= "z")
    is_name = len(name) <= LONGEST_NAME and STRANGER.fullmatch(name) and not NUMBER.fullmatch(name)
    if actor_called(name) or (is_marked and is_name and not actors_only):
        return name, rest
    if text.startswith(("[", "(")) and not rest.startswith(("[", "(")):
        name, rest = split_label(rest, actor_called, actors_only)
        return name, rest if name else text
    return "", text


def turns_in(text: str, actor_called: ActorCalled) -> Iterator[tuple[str, str, bool]]:
    """Each turn's speaker, if it names one, its words, and whether a dash begins it. A turn may follow a sentence."""
    while text:
        has_dash = text.startswith(("-", ">>"))
        name, text = split_label(text.lstrip("->").strip() if has_dash else text, actor_called, False)
        end = len(text)
        for stop in re.finditer(r"[.?!]\s*", text):
            ahead = text[stop.end() :]
            if ahead.startswith(("- ", ">>")) or split_label(ahead, actor_called, True)[0]:
                end = stop.end()
                break
        yield name, text[:end], has_dash
        text = text[end:]


def voices_in(cue: Cue, actor_called: ActorCalled) -> Iterator[tuple[str, str, bool]]:
    """As `turns_in`, with WebVTT's <v Ann> and <v.loud Ann> too."""
    for span in re.split(r"\n|(?=<v|</v>)", cue.text):
        if (tag := re.match(r"<v[^\s>]*\s([^>]*)", span)) and (voice := plain(tag[1])):
            yield voice, plain(span), False
        else:
            yield from turns_in(plain(span), actor_called)


def speeches_in(cues: Iterable[Cue], actor_called: ActorCalled) -> list[Speech]:
    """Words with no name go on from the last speaker, and after a dash from the one before. Sounds are left out."""
    speeches, speaker, other = [], "", ""
    for cue in cues:
        said: list[tuple[str, str]] = []
        for name, text, has_dash in voices_in(cue, actor_called):
            words = ASIDE.sub("", text).strip()
            words = "" if words.startswith("\u266a") else words
            named = actor_called(name) or name or (other if has_dash and words else "")
            if named and named.casefold() != speaker.casefold():
                speaker, other = named, speaker
            if words:
                said.append((speaker, f"{said.pop()[1]} {words}" if said and said[-1][0] == speaker else words))
        # Those who share a cue share its time, by the length of what they say.
        start, length = cue.start, sum(len(words.encode()) for _, words in said)
        for who, words in said:
            end = start + (cue.end - cue.start) * len(words.encode()) / length
            speeches.append(Speech(start, end, who, " ".join(words.split())))
            start = end
    return sorted(speeches, key=lambda speech: speech.start)
