"""Each button is one undo step, and each long job can be cancelled."""

import tempfile
from pathlib import Path
from types import SimpleNamespace

import bpy
from bl_ext.user_default.auteur import cutting, film, framing, notes
from common import FilmTest, press, read_scene, state
from scenes import conversation, own_camera


class Actions(FilmTest):
    def test_each_button_of_the_shot_list_is_one_undo_step(self):
        conversation(seconds=14).auteur.camera = own_camera()
        press("cut")
        reading = read_scene(bpy.context)
        for words in ("lock", "unlock", "wider", "another", "shorter 0.25"):
            self.assert_one_undo_step("note", shot="B", words=words)
        self.assert_one_undo_step("use_camera")
        film.shots(bpy.context.scene)[1].marker.frame += 5
        for button in ("refresh", "recut", "cut"):
            self.assert_one_undo_step(button)
        self.assertIs(read_scene(bpy.context), reading)

    def test_each_button_that_needs_no_film_is_one_undo_step(self):
        conversation(seconds=4).auteur.subject = "Ann"
        for button in ("frame_this", "next_framing", "follow_this", "cut"):
            self.assert_one_undo_step(button)

    def test_each_button_for_actors_and_lines_is_one_undo_step(self):
        scene = conversation(seconds=4)
        editor = scene.sequence_editor_create()
        strips = editor.strips if hasattr(editor, "strips") else editor.sequences
        end = {"length": 20} if bpy.app.version >= (5,) else {"frame_end": 60}
        strips.new_effect("Text", "TEXT", 1, 40, **end).text = "Bob: Hello"
        scene.objects["Bob"].select_set(True)
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "a.srt")
        path.write_text("00:01,000 --> 00:02,000\nANN: Hi")
        self.assert_one_undo_step("import_subtitles", filepath=str(path))
        for button in ("read_strips", "add_line", "mark_actors", "find_actors"):
            self.assert_one_undo_step(button)
        for kind in ("actor", "line"):
            self.assert_one_undo_step("remove_row", kind=kind)

    def test_each_long_job_shows_progress_and_changes_nothing_if_cancelled(self):
        scene = conversation(seconds=10)
        press("cut")
        film.shots(scene)[0].camera.constraints.new("TRACK_TO").target = scene.objects["Bob head"]
        scene.frame_set(17)
        scene.auteur.subject, scene.auteur.shot_index = "Ann", 1
        scene.auteur.camera = scene.camera = own_camera()
        for operator, stops in (
            (cutting.AUTEUR_OT_cut, (0.3, 0.7, 0.95)),
            (notes.AUTEUR_OT_recut, (0.3, 0.65, 0.75, 0.95)),
            (notes.AUTEUR_OT_note, (0.3, 0.75, 0.95)),
            (notes.AUTEUR_OT_use_camera, (0.3, 0.75)),
            (notes.AUTEUR_OT_refresh, (0.3, 0.65)),
            (framing.AUTEUR_OT_frame_this, (0.3, 0.95)),
            (framing.AUTEUR_OT_follow_this, (0.3, 0.9)),
        ):
            scene.objects["Bob"].location.y += 0.01  # The scene must now be read again.
            before = state()
            for stop in stops:
                job, shares = operator.job(SimpleNamespace(shot="2", words="wider"), bpy.context), [0]
                while shares[-1] < stop:
                    shares.append(next(job))
                job.close()
                self.assertEqual(shares, sorted(shares))
                self.assertEqual(state(), before, (operator, stop))
        press("recut")
        self.assert_agrees()
