import tempfile
import unittest
import wave
from pathlib import Path

import bpy
from bl_ext.user_default.auteur import film
from bl_ext.user_default.auteur.library import auteur
from common import read_scene
from scenes import box, conversation


def body(name, frame):
    return read_scene(bpy.context).performance.bodies_at(frame).get(name)


def lines(scene):
    return [(line.speaker, line.text, line.frame_start, line.frame_end) for line in scene.auteur.lines]


class Reading(unittest.TestCase):
    def setUp(self):
        self.scene = conversation(seconds=8)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_body_is_measured(self):
        ann = body("Ann", 100)
        found = (*ann.feet, *ann.head, ann.height, ann.head_size, ann.yaw, ann.head_yaw)
        for value, wanted in zip(found, (-0.8, 0, 0, -0.8, 0, 1.625, 1.75, 0.25, 90, 90), strict=True):
            self.assertAlmostEqual(value, wanted, places=3)
        self.assertEqual(ann.kind, auteur.BodyKind.person)

    def test_changes_to_keys_strips_and_constraints_are_read(self):
        ann, bob = self.scene.objects["Ann"], self.scene.objects["Bob"]
        self.assertAlmostEqual(body("Ann", 70).feet[0], -0.8, places=3)
        action, ann.animation_data.action = ann.animation_data.action, None
        ann.animation_data.nla_tracks.new().strips.new("Walk", 80, action)
        self.assertAlmostEqual(body("Ann", 70).feet[0], -3, places=3)
        bob.pose.bones["head"].constraints.new("COPY_LOCATION").target = box("Mark", (2, 1, 1.5), (0.1, 0.1, 0.1))
        self.assertAlmostEqual(body("Bob", 70).head[1], 1, places=3)
        for part in bob.children:
            part.keyframe_insert("hide_render", frame=1)
            part.hide_render = True
            part.keyframe_insert("hide_render", frame=50)
        self.assertIsNone(body("Bob", 70))
        self.assertIsNotNone(body("Bob", 40))

    def test_the_level_is_what_is_rendered_and_its_doors_move(self):
        door = box("Door", (0, 2, 0), (1, 0.2, 2))
        door.keyframe_insert("location", frame=1)
        door.location.x = 3
        door.keyframe_insert("location", frame=20)
        door.keyframe_insert("hide_viewport", frame=1)
        door.hide_viewport = True
        door.keyframe_insert("hide_viewport", frame=60)
        self.scene.frame_set(1)
        box("Guide", (0, 1, 0), (1, 0.2, 2)).hide_render = True
        reading = read_scene(bpy.context)
        self.assertAlmostEqual(
            reading.performance.level.usual.raycast((3, 0, 1), (0, 1, 0), 10).distance, 1.9, places=3
        )
        for frame, distance in ((1, 1.9), (30, 3.9)):
            reading.performance.level.move_to(frame)
            self.assertAlmostEqual(reading.world.raycast((0, 0, 1), (0, 1, 0), 10).distance, distance, places=3)

    def test_what_only_the_viewport_hides_is_read_and_stays_hidden(self):
        wall, floor, ann = (self.scene.objects[name] for name in ("Wall", "Floor", "Ann"))
        wall.hide_set(True)
        for thing in (floor, ann, *ann.children):
            thing.hide_viewport = True
        reading = read_scene(bpy.context)
        self.assertAlmostEqual(reading.world.raycast((0, 0, 1), (0, 1, 0), 10).distance, 3.9, places=3)
        self.assertAlmostEqual(reading.world.raycast((0, 0, 1), (0, 0, -1), 10).distance, 1, places=3)
        self.assertAlmostEqual(body("Ann", 100).feet[0], -0.8, places=3)
        self.assertTrue(wall.hide_get() and floor.hide_viewport and ann.hide_viewport)
        self.assertIs(read_scene(bpy.context), reading)

    def test_an_actor_in_an_excluded_collection_is_absent(self):
        bob, spare = self.scene.objects["Bob"], bpy.data.collections.new("Spare")
        self.scene.collection.children.link(spare)
        for thing in (bob, *bob.children):
            self.scene.collection.objects.unlink(thing)
            spare.objects.link(thing)
        self.assertIsNotNone(body("Bob", 9))
        bpy.context.view_layer.layer_collection.children["Spare"].exclude = True
        self.assertIsNone(body("Bob", 9))

    def test_rigid_actors_are_found_when_there_are_no_armatures(self):
        bpy.data.batch_remove([thing for thing in self.scene.objects if thing.name.startswith(("Ann", "Bob"))])
        self.scene.auteur.lines.clear()
        car = box("Car", (0, 2, 0.3), (1.6, 3, 1))
        box("Wheel", (0, 0, -0.3), (1.6, 0.6, 0.6), car)
        car.keyframe_insert("location", frame=1)
        car.location.y = -4
        car.keyframe_insert("location", frame=150)
        bpy.ops.auteur.cut()
        self.assertEqual(list(read_scene(bpy.context).actors), ["Car"])
        self.assertEqual(body("Car", 160).kind, auteur.BodyKind.vehicle)
        self.assertAlmostEqual(body("Car", 160).length, 3, places=3)

    def test_an_undo_is_read_again_only_if_it_changes_the_action(self):
        bpy.ops.ed.undo_push()
        bpy.ops.auteur.cut()
        bpy.ops.ed.undo_push()
        reading = read_scene(bpy.context)
        bpy.ops.auteur.note(shot="1", words="closer")
        bpy.ops.ed.undo_push()
        bpy.ops.ed.undo()
        self.assertIs(read_scene(bpy.context), reading)
        bpy.context.scene.objects["Bob"].location.y = 1
        bpy.ops.ed.undo_push()
        self.assertAlmostEqual(body("Bob", 9).feet[1], 1, places=3)
        bpy.ops.ed.undo()
        self.assertAlmostEqual(body("Bob", 9).feet[1], 0, places=3)
        bpy.ops.ed.redo()
        self.assertAlmostEqual(body("Bob", 9).feet[1], 1, places=3)

    def test_rate_shape_and_units_are_the_scenes(self):
        render = self.scene.render
        render.fps, render.fps_base, render.resolution_x, render.resolution_y = 30, 1.001, 1080, 1920
        stand = bpy.data.objects.new("Centimetres", None)
        for thing in self.scene.objects:
            thing.parent = thing.parent or stand
        self.scene.collection.objects.link(stand)
        stand.scale, self.scene.unit_settings.scale_length = (100, 100, 100), 0.01
        bpy.ops.auteur.cut()
        reading = read_scene(bpy.context)
        self.assertEqual((reading.frame_rate, reading.aspect), (30 / 1.001, 9 / 16))
        self.assertEqual([frame for shot in film.shots(self.scene) for frame in shot.frames], list(reading.frames))
        for shot in film.shots(self.scene):
            self.assertTrue(50 < shot.camera.location.z < 300)

    def test_sound_and_text_strips(self):
        with wave.open(str(self.folder / "a.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(16000))
        editor = self.scene.sequence_editor_create()
        strips = editor.strips if hasattr(editor, "strips") else editor.sequences
        for channel, name in enumerate(("sc01_bob03.wav", "music"), 1):
            strips.new_sound(name, str(self.folder / "a.wav"), channel, 10)
        self.scene.auteur.lines.clear()
        self.assertEqual([line[:3] for line in read_scene(bpy.context).lines], [(10, 34, "Bob")])
        end = {"length": 20} if bpy.app.version >= (5,) else {"frame_end": 60}
        strips.new_effect("Text", "TEXT", 3, 40, **end).text = "ann: Hello"
        bpy.ops.auteur.read_strips()
        self.assertEqual(lines(self.scene), [("Ann", "Hello", 40, 60)])
