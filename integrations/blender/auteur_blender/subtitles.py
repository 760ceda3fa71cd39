"""Reads SubRip and WebVTT cues, and the speakers' names in them."""

import codecs
import html
import re
from collections.abc import Iterator

from .refusal import Refusal

TIME = r"(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)"
TIMES = re.compile(rf"\s*{TIME}\s*-->\s*{TIME}")
LABEL = re.compile(
    r"\[([^\]]+)\]:?\s*(?=\S)|([^\s:,!?\d][^\s:,!?]*(?: [^\sa-z:,!?(][^\s:,!?]*){0,2}) ?(?:\(.*?\))?:(?!\d)"
)


def decoded(content: bytes, name: str) -> str:
    try:
        return content.decode("utf-16" if content[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeError as error:
        raise Refusal(f"{name} is not in UTF-8 or UTF-16. Save it again as UTF-8") from error


def cues_in(content: bytes, name: str) -> list[tuple[float, float, str]]:
    """Each cue's start and end, in seconds, and its text."""
    cues: list[tuple[float, float, list[str]]] = []
    rows, is_open = decoded(content, name).splitlines(), False
    for number, (row, after) in enumerate(zip(rows, [*rows[1:], ""], strict=False), 1):
        if "-->" in row and not row.startswith("NOTE"):
            if not (match := TIMES.match(row)):
                raise Refusal(f"{name}:{number}: write a cue's times as 00:01:02,500 --> 00:01:04,000")
            parts = [float((part or "0").replace(",", ".")) for part in match.groups()]
            start, end = (3600 * hours + 60 * minutes + seconds for hours, minutes, seconds in (parts[:3], parts[3:]))
            if end < start:
                raise Refusal(f"{name}:{number}: the cue ends before it starts")
            cues.append((start, end, []))
            is_open = True
        elif not row.strip() or (row.strip().isdigit() and "-->" in after):
            is_open = False
        elif is_open:
            cues[-1][2].append(row)
    return [(start, end, "\n".join(text)) for start, end, text in cues]


def turns_in(text: str) -> Iterator[tuple[str, str]]:
    """Splits a cue into speakers and their words. A speaker is empty if unnamed, and "-" after a bare dash."""
    turns: list[list[str]] = []
    for row in re.sub(r"<v[^\s>]*\s+([^>]+)>", r"\n[\1] ", text).splitlines():
        plain = html.unescape(re.sub(r"<[^>]*>|\{[^}]*\}", "", row)).replace("\uff1a", ":").strip()
        words = plain.lstrip("->\u2013\u2014 ")
        if label := LABEL.match(words):
            turns.append([(label[1] or label[2]).strip(), words[label.end() :]])
        elif words != plain or not turns:
            turns.append(["-" if words != plain else "", words])
        else:
            turns[-1][1] += f" {words}"
    for speaker, words in turns:
        if (spoken := " ".join(re.sub(r"\[.*?\]|\(.*?\)", "", words).split())) and not spoken.startswith("\u266a"):
            yield speaker, spoken
