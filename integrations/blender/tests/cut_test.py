import math
import tempfile
import unittest

import addon_utils
import bpy
from bl_ext.user_default.auteur import cameras, curves, cutting, film, notes
from bl_ext.user_default.auteur.library import auteur
from bl_ext.user_default.auteur.reading import read_scene
from mathutils import Quaternion, Vector
from scenes import box, conversation


def state():
    scene = bpy.context.scene
    markers = [(marker.name, marker.frame, marker.camera) for marker in scene.timeline_markers]
    data = [each.keys() for each in (bpy.data.objects, bpy.data.actions, bpy.data.cameras, bpy.data.collections)]
    return data, markers, scene.frame_current, scene.auteur.edit_text, len(scene.auteur.actors)


def give_note(note, named=()):
    notes.give_note(bpy.context, *note.split(": "), *named)


class Cut(unittest.TestCase):
    def assert_agrees(self, scene):
        reading = read_scene(bpy.context)
        replay, start = auteur.ReplayDirector(reading.style), 0
        replay.play(film.new_editor(scene, reading, scene.auteur.edit_text))
        self.assertEqual([frame for shot in film.shots(scene) for frame in shot.frames], list(reading.frames))
        for shot in film.shots(scene):
            for frame, view in zip(shot.frames, film.views_of(reading, replay, start, shot.frames, 0), strict=True):
                scene.frame_set(frame)
                self.assertEqual(scene.camera, shot.camera)
                place, turn, _ = scene.camera.matrix_world.decompose()
                wanted = Quaternion((view.pose.rotation[3], *view.pose.rotation[:3]))
                self.assertLess((place - Vector(view.pose.position)).length, 0.004)
                self.assertLess(math.degrees((turn @ Vector((0, 0, 1)) - wanted @ Vector((0, 0, 1))).length), 0.06)
                self.assertAlmostEqual(math.degrees(scene.camera.data.angle_y), view.lens.fov_y, delta=0.1)
            start += reading.seconds(len(shot.frames))

    def assert_refused(self, words):
        before = state()
        with self.assertRaisesRegex(RuntimeError, f"^Error: {words}"):
            bpy.ops.auteur.cut()
        self.assertEqual(state(), before)

    def test_the_cameras_agree_with_the_edit_in_few_keys(self):
        scene = conversation(first=1001)
        bpy.ops.auteur.cut()
        self.assertGreater(len(film.shots(scene)), 2)
        self.assert_agrees(scene)
        keys = [len(curve.keyframe_points) for shot in film.shots(scene) for curve in curves.curves_of(shot.camera)]
        self.assertLess(sum(keys), 100)
        for shot in film.shots(scene):
            scene.frame_set(shot.frames[-1])
            to_camera = shot.camera.matrix_world.inverted()
            self.assertGreater((shot.camera.matrix_world.to_3x3() @ Vector((0, 1, 0))).z, 0.8)
            focus = (to_camera @ cameras.focus_of(shot.camera).location).z
            heads = [(to_camera @ (scene.objects[name].location + Vector((0, 0, 1.62)))).z for name in ("Ann", "Bob")]
            self.assertLess(min(abs(head - focus) for head in heads), 0.3)
            self.assertLess(focus, 0)
            self.assertFalse(film.is_hand_edited(shot.camera))

    def test_a_note_leaves_far_shots_and_the_reading_alone(self):
        scene = conversation()
        bpy.ops.auteur.cut()
        reading, last = read_scene(bpy.context), film.shots(scene)[-1].camera
        lens, source = film.shots(scene)[0].camera[cameras.SEAL], last[film.SOURCE]
        give_note("1: closer")
        self.assertNotEqual(film.shots(scene)[0].camera[cameras.SEAL], lens)
        self.assertEqual(last[film.SOURCE], source)
        self.assertIs(read_scene(bpy.context), reading)
        self.assert_agrees(scene)

    def test_what_the_artist_made_outlasts_notes(self):
        scene = conversation()
        scene.timeline_markers.new("Music", frame=30)
        bpy.ops.auteur.cut()
        reading, edited = read_scene(bpy.context), film.shots(scene)[1].camera
        edited.data.dof.aperture_fstop = 1.4
        seal = cameras.seal_of(edited)
        give_note("2: longer 0.5")
        self.assertEqual(film.shots(scene)[1].camera, edited)
        give_note("2: wider")
        self.assertNotEqual(film.shots(scene)[1].camera, edited)
        give_note(f"2: camera {edited.name}", [edited.name])
        self.assertEqual(film.shots(scene)[1].camera, edited)
        self.assert_agrees(scene)
        give_note("3: join")
        self.assertEqual(cameras.seal_of(edited), seal)
        self.assertEqual(len(bpy.data.cameras), len(film.shots(scene)))
        self.assertEqual(len(scene.timeline_markers), len(film.shots(scene)) + 1)
        self.assertEqual(scene.timeline_markers["Music"].frame, 30)
        self.assertIs(read_scene(bpy.context), reading)

    def test_the_file_renders_without_the_add_on(self):
        scene = conversation(seconds=10)
        bpy.ops.auteur.cut()
        wanted = [(shot.frames[0], shot.camera.name) for shot in film.shots(scene)]
        with tempfile.TemporaryDirectory() as folder:
            bpy.ops.wm.save_as_mainfile(filepath=f"{folder}/film.blend")
            addon_utils.disable("bl_ext.user_default.auteur", default_set=True)
            try:
                bpy.ops.wm.open_mainfile(filepath=f"{folder}/film.blend")
                scene = bpy.context.scene
                self.assertFalse(hasattr(scene, "auteur"))
                for frame, name in wanted:
                    scene.frame_set(frame)
                    self.assertEqual(scene.camera.name, name)
                # Cycles traces with Blender's own Embree, beside ours.
                addon_utils.enable("cycles", default_set=True)
                scene.render.engine, scene.render.resolution_percentage = "CYCLES", 2
                scene.cycles.samples, scene.cycles.use_denoising, scene.render.film_transparent = 1, False, True
                scene.render.filepath = f"{folder}/still.png"
                bpy.ops.render.render(write_still=True)
                self.assertEqual(max(bpy.data.images.load(scene.render.filepath).pixels[:][3::4]), 1)
            finally:
                addon_utils.enable("bl_ext.user_default.auteur", default_set=True)
        self.assertEqual([film.is_hand_edited(shot.camera) for shot in film.shots(scene)], [False] * len(wanted))

    def test_a_cancelled_cut_changes_nothing(self):
        conversation(seconds=10).frame_set(17)
        before = state()
        for stop in (0.3, 0.7, 0.95):
            job = cutting.cutting_job(bpy.context)
            next(share for share in job if share > stop)
            job.close()
            self.assertEqual(state(), before)

    def test_no_actors_are_refused(self):
        box("Floor", (0, 0, 0), (5, 5, 0.1))
        self.assert_refused("The scene has no actors")

    def test_an_unknown_speaker_is_refused(self):
        conversation().auteur.lines[1].speaker = "Cy"
        self.assert_refused('The line at frame 169 names "Cy", who is not an actor. Choose one of Ann, Bob')

    def test_an_empty_range_is_refused(self):
        conversation().frame_end = 1
        self.assert_refused("The frame range is empty")
