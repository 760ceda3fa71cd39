import math
import tempfile
import tomllib
from pathlib import Path

import bpy
from bl_ext.user_default.auteur import cameras, film, settings
from bl_ext.user_default.auteur.library import auteur
from bpy_extras.object_utils import world_to_camera_view
from common import FilmTest, camera_at, press, read_scene, tables
from mathutils import Vector
from scenes import box, conversation, own_camera


def timeline():
    scene = bpy.context.scene
    markers = sorted((each.frame, each.camera.name, cameras.seal_of(each.camera)) for each in scene.timeline_markers)
    return markers, scene.auteur.edit_text, sorted(scene.objects.keys())


def head_on_screen(camera, actor):
    scene = bpy.context.scene
    bpy.context.view_layer.update()
    return world_to_camera_view(scene, camera, scene.objects[actor].location + Vector((0, 0, 1.62)))


class Revise(FilmTest):
    def assert_shows(self, camera, actor):
        x, y, depth = head_on_screen(camera, actor)
        self.assertTrue(0 < x < 1 and 0 < y < 1 and depth > 0, (x, y, depth))

    def test_a_days_work_is_cut_noted_edited_recut_undone_saved_and_reopened(self):
        scene = conversation(first=1001, seconds=30)
        bpy.ops.ed.undo_push()
        press("cut")
        self.assert_agrees()
        first, second, third, fourth = scene.auteur.shots.keys()[:4]
        for shot, words in ((first, "closer"), (second, "longer 0.5"), (third, "CU on Bob")):
            before = timeline()
            press("note", shot=shot, words=words)
            after = timeline()
            self.assertNotEqual(after[0], before[0])
            self.assert_agrees()
            bpy.ops.ed.undo()
            self.assertEqual(timeline(), before)
            bpy.ops.ed.redo()
            self.assertEqual(timeline(), after)
        shot = film.shots(bpy.context.scene)[1]
        shot.camera.delta_location.z = 0.2
        name, seal, frame = shot.camera.name, cameras.seal_of(shot.camera), shot.frames.start
        bpy.ops.ed.undo_push()
        before = timeline()
        press("recut")
        after = timeline()
        self.assertTrue(tables()[first]["pinned"])
        self.assertNotIn(fourth, tables())
        self.assertEqual((tables()[second]["camera"], tables()[third]["sentence"]), (name, "CU on Bob"))
        self.assert_agrees()
        bpy.ops.ed.undo()
        self.assertEqual(timeline(), before)
        bpy.ops.ed.redo()
        with tempfile.TemporaryDirectory() as folder:
            bpy.ops.wm.save_as_mainfile(filepath=f"{folder}/film.blend")
            bpy.ops.wm.open_mainfile(filepath=f"{folder}/film.blend")
        self.assertEqual(timeline(), after)
        self.assert_agrees()
        press("recut")
        self.assert_agrees()
        self.assertEqual((camera_at(frame).name, cameras.seal_of(camera_at(frame))), (name, seal))

    def test_a_film_fills_a_frame_range_that_has_grown(self):
        scene = conversation(seconds=30)
        scene.frame_start, scene.frame_end = 50, 250
        press("cut")
        count = len(scene.auteur.shots)
        scene.frame_start, scene.frame_end = 1, 720
        press("refresh")
        self.assert_agrees()
        self.assertEqual(len(scene.auteur.shots), count)
        press("recut")
        self.assert_agrees()
        self.assertGreater(scene.auteur.shots[-1].frame_start, 500)

    def test_a_framed_camera_is_used_for_the_shot_at_its_frame_and_is_in_the_saved_edit(self):
        scene = conversation()
        press("cut")
        shot = film.shots(scene)[2]
        scene.frame_set(shot.frames.start + 5)
        scene.auteur.frame_sentence = "MS on Bob front"
        press("frame_this")
        press("use_camera")
        self.assertEqual(camera_at(shot.frames.start), scene.auteur.camera)
        with tempfile.TemporaryDirectory() as folder:
            film.shots(scene)[1].marker.frame += 3
            press("save_edit", filepath=f"{folder}/film.edit")
            saved = tomllib.loads(Path(folder, "film.edit").read_text())["shot"]
            with self.assertRaisesRegex(RuntimeError, "No such file"):
                press("save_edit", filepath=f"{folder}/lost/film.edit")
        self.assertEqual(saved[2]["camera"], scene.auteur.camera.name)
        self.assertEqual(round(saved[1]["from"] * 24), film.shots(scene)[1].marker.frame)

    def test_a_dragged_marker_outlasts_notes_and_recuts(self):
        scene = conversation()
        press("cut")
        shot = film.shots(scene)[1]
        shot.marker.frame = frame = shot.marker.frame + 7
        for button, properties in (("recut", {}), ("note", {"shot": shot.name, "words": "another"}), ("recut", {})):
            press(button, **properties)
            self.assertEqual(scene.timeline_markers[f"Shot {shot.name}"].frame, frame)
            self.assertEqual(scene.auteur.shots[shot.name].frame_start, frame)
            self.assert_agrees()
        press("note", shot=scene.auteur.shots[scene.auteur.shots.find(shot.name) - 1].name, words="join")
        self.assertEqual(scene.timeline_markers[f"Shot {shot.name}"].frame, frame)
        self.assert_agrees()

    def test_starting_over_leaves_a_dragged_marker(self):
        scene = conversation()
        press("cut")
        marker = film.shots(scene)[1].marker
        marker.frame = frame = marker.frame + 7
        press("cut")
        self.assertEqual([each.camera for each in scene.timeline_markers if each.frame == frame], [None])
        self.assert_agrees()

    def test_added_deleted_and_rebound_markers_become_the_edit(self):
        scene, mine = conversation(), own_camera()
        press("cut")
        shots = film.shots(scene)
        scene.timeline_markers.remove(shots[1].marker)
        shots[2].marker.camera = mine
        scene.timeline_markers.new("Insert", frame=30).camera = mine
        slate = scene.timeline_markers.new("Slate", frame=-20)
        slate.camera, shots[0].marker.frame = mine, -5
        press("refresh")
        self.assertEqual((slate.frame, slate.camera, shots[0].marker.frame), (-20, mine, -5))
        self.assertNotIn(shots[1].name, tables())
        self.assert_agrees()
        mine.name = "Renamed"
        press("recut")
        self.assertEqual([camera_at(30), camera_at(shots[2].frames.start)], [mine, mine])
        self.assertEqual([marker.name for marker in scene.timeline_markers if marker.frame == 30], ["Insert"])
        self.assert_agrees()
        bpy.data.objects.remove(mine)
        press("refresh")
        self.assert_agrees()

    def test_a_constrained_camera_is_kept_and_a_deleted_one_is_made_again(self):
        scene = conversation()
        press("cut")
        first, second = film.shots(scene)[:2]
        first.camera.constraints.new("TRACK_TO").target = scene.objects["Bob head"]
        bpy.data.objects.remove(second.camera)
        press("refresh")
        self.assertEqual(tables()[first.name]["camera"], first.camera.name)
        self.assertEqual(camera_at(second.frames.start).name, "Cam 2")
        self.assert_agrees()

    def test_a_locked_shot_refuses_notes_and_outlasts_a_recut(self):
        scene = conversation()
        self.assert_refused("Cut the scene first", "recut")
        press("cut")
        scene.auteur.shot_index = 1
        press("note", words="lock")
        shot = film.shots(scene)[1]
        seal = cameras.seal_of(shot.camera)
        self.assert_refused("is locked", "note", words="wider")
        self.assert_refused("Type a shot sentence", "note")
        self.assert_refused("Cy", "note", shot="1", words="CU on Cy")
        press("recut")
        self.assertEqual(film.shots(scene)[scene.auteur.shot_index][:3], shot[:3])
        self.assertEqual(cameras.seal_of(shot.camera), seal)

    def test_a_framed_camera_has_options_and_can_film_a_shot(self):
        scene = conversation()
        press("cut")
        self.assert_refused("Choose the actor", "frame_this")
        scene.frame_set(100)
        scene.auteur.subject, scene.auteur.size = "Bob", "CU"
        press("frame_this")
        camera, places = scene.camera, []
        for _ in range(3):
            self.assert_shows(camera, "Bob")
            self.assertTrue(all((camera.location - place).length > 0.3 for place in places))
            places.append(camera.location.copy())
            press("next_framing")
            self.assertEqual(scene.camera, camera)
        press("use_camera")
        self.assertEqual(camera_at(100), camera)
        seal = cameras.seal_of(camera)
        press("next_framing")
        self.assertEqual(cameras.seal_of(camera), seal)
        scene.frame_set(100)
        scene.auteur.frame_sentence = "two shot on Ann and Bob"
        press("frame_this")
        for _ in range(2):
            self.assert_shows(scene.camera, "Ann")
            self.assert_shows(scene.camera, "Bob")
            press("next_framing")
        scene.auteur.frame_sentence = "MS on Ann frnt"
        self.assert_refused("frnt", "frame_this")

    def test_a_follow_camera_keeps_to_its_settings_and_out_of_walls(self):
        scene = conversation(seconds=5)
        box("Back wall", (-5, 0, 0), (0.2, 12, 5))
        scene.auteur.subject = "Ann"
        scene.auteur_settings.lens_fov_y = 40
        for rig in ("free", "chase"):
            scene.auteur_settings.follow_rig = rig
            press("follow_this")
            for frame in range(1, 121):
                camera = camera_at(frame)
                self.assertGreater(camera.matrix_world.translation.x, -4.9)
                self.assert_shows(camera, "Ann")
            self.assertAlmostEqual(math.degrees(camera.data.angle_y), 40, delta=0.1)

    def test_each_setting_reaches_the_style_at_both_ends_of_its_range(self):
        scene = conversation(seconds=2)
        for setting in settings.SETTINGS:
            if setting.type == auteur.SettingType.number:
                for value in (setting.min, min(setting.max, 1e6)):
                    setattr(scene.auteur_settings, settings.attribute_of(setting.name), value)
                    self.assertEqual(auteur.get_setting(read_scene(bpy.context).style, setting.name), value)
        scene.auteur_settings.chase_look_back = False
        self.assertIs(read_scene(bpy.context).style.chase.look_back, False)
