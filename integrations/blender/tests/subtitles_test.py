"""Subtitles give the lines that the command finds in them. Many of these cues are those of the command's own tests."""

import tempfile
from pathlib import Path

import bpy
from bl_ext.user_default.auteur import dialogue, subtitles
from common import FilmTest, read_scene
from scenes import conversation

SUBTITLES = """1
00:00:01,000 --> 00:00:02,000
ANN (softly): <i>Is it</i>
10:30?

2
00:00:03,000 --> 00:00:05,000
Bob: Yes.
- Good

3
00:00:06,000 --> 00:00:07,000
[door slams]
"""


def said(text):
    cues = subtitles.cues_in(text.encode(), "a.vtt")
    speeches = subtitles.speeches_in(cues, lambda name: dialogue.actor_called(name, ("ann", "old_man", "zoé")))
    return [(round(speech.start, 3), round(speech.end, 3), speech.speaker) for speech in speeches]


class Subtitles(FilmTest):
    def setUp(self):
        self.path = Path(self.enterContext(tempfile.TemporaryDirectory()), "a.srt")

    def test_subtitles_as_people_save_them(self):
        scene = conversation(seconds=8)
        for encoding, newline in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-32", " \n")):
            scene.auteur.lines.clear()
            self.path.write_bytes(SUBTITLES.replace("\n", newline).encode(encoding))
            for _ in range(2):
                bpy.ops.auteur.import_subtitles(filepath=str(self.path))
            lines = [(line.speaker, line.text, line.frame_start, line.frame_end) for line in scene.auteur.lines]
            self.assertEqual(
                lines, [("Ann", "Is it 10:30?", 25, 49), ("Bob", "Yes.", 73, 97), ("Ann", "Good", 97, 121)]
            )
        reading = read_scene(bpy.context)
        self.assertEqual((reading.events[0].action, reading.events[0].targets), ("ask", [reading.actors["Bob"]]))

    def test_broken_subtitles_are_refused(self):
        conversation(seconds=8)
        for time, cause in (
            ("soon", "write a cue's times"),
            ("00:00:05:12", "write a cue's times"),
            ("00:00:75,000", "write a cue's times"),
            ("00:00:02,000", "the cue ends before"),
        ):
            self.path.write_text(SUBTITLES.replace("00:00:05,000", time))
            self.assert_refused(rf"a\.srt:7: {cause}", "import_subtitles", filepath=str(self.path))
        for encoding, words in (("cp1252", "Café"), ("utf-16-le", "Tea")):
            self.path.write_bytes(f"00:01,000 --> 00:02,000\nANN: {words}".encode(encoding))
            self.assert_refused("Save it again as UTF-8", "import_subtitles", filepath=str(self.path))

    def test_every_way_of_naming_the_next_speaker_is_heeded(self):
        for cue in (
            "<v.loud Ann>Hi</v> <v Zoé>Yo</v>",
            "<v Ann>Hi\n<v\tZoé>Yo",
            "<v Ann>Hi<v Zo&#233;>Yo",
            "<v Ann>Hi</v><v Zo&#xE9;&lrm;>Yo",
            "ANN: Hi\nZOÉ\uff1aYo",
            "ANN: Hi\nZOE\u0301: Yo",
            "ANN: Hi\n(Zoé): Yo",
            "ANN: Hi\n(zoé) Yo",
            "ANN: Hi\n[zoé]\nYo",
            "ANN: Hi\n\u3010Zoé\u3011Yo",
            "ANN: H. ZOÉ: Yo",
            "- ANN: H. - ZOÉ: Yo",
            "ANN: Hi\n[sighs] ZOÉ: Yo",
            "ANN: Hi\nZOÉ:42",
            "ANN: Hi\n&gt;&gt; Zoé [off]: Yo",
        ):
            self.assertEqual(said(f"00:01.000 --> 00:03.000\n{cue}"), [(1, 2, "ann"), (2, 3, "zoé")], cue)

    def test_sounds_and_remarks_are_not_speakers(self):
        text = (
            "WEBVTT\n\nNOTE ann --> old man\nand --> so on\n\n"
            "first\n00:01.000 --> 00:02.000 align:left\n<v Old Man>Stop.\n\n"
            "00:03.000 --> 00:04.000\n[sighs] Please.\n\u266a La la\n\n01:03.000 --> 01:04.000\n[Narrator] She did not."
        )
        self.assertEqual(said(text), [(1, 2, "old_man"), (3, 4, "old_man"), (63, 64, "Narrator")])
