"""What the tests share: pressing buttons, looking at the film, and checks on it."""

import math
import tomllib
import unittest

import bpy
from bl_ext.user_default.auteur import cameras, film, planning, reading, scene_cameras
from mathutils import Quaternion, Vector


def finish(job):
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value


def read_scene(context):
    return finish(reading.reading_job(context))


def press(button, **properties):
    """Calls an operator as its button does, with an undo step."""
    return getattr(bpy.ops.auteur, button)("EXEC_DEFAULT", True, **properties)


def tables():
    return {table["name"]: table for table in tomllib.loads(bpy.context.scene.auteur.edit_text)["shot"]}


def camera_at(frame):
    bpy.context.scene.frame_set(frame)
    return bpy.context.scene.camera


def state():
    """All that a button can change, by name, so that it can be compared across an undo."""
    scene, kept = bpy.context.scene, bpy.context.scene.auteur
    markers = sorted((each.frame, each.name, each.camera and each.camera.name) for each in scene.timeline_markers)
    seals = {thing.name: cameras.seal_of(thing) for thing in scene.objects if thing.type == "CAMERA"}
    data = [
        sorted(each.keys()) for each in (bpy.data.objects, bpy.data.actions, bpy.data.cameras, bpy.data.collections)
    ]
    lines = [(line.speaker, line.text, line.frame_start, line.frame_end) for line in kept.lines]
    shown = scene.frame_current, scene.camera and scene.camera.name, kept.camera and kept.camera.name
    return markers, seals, data, lines, shown, kept.edit_text, kept.shots.keys(), len(kept.actors)


class FilmTest(unittest.TestCase):
    def assert_agrees(self):
        """At every frame, the camera that Blender looks through is where the edit has it."""
        scene, read = bpy.context.scene, read_scene(bpy.context)
        footage = planning.Footage(read, finish(scene_cameras.new_editor(scene, read, scene.auteur.edit_text)))
        self.assertEqual([frame for shot in film.shots(scene) for frame in shot.frames], list(read.frames))
        for shot, edited in zip(film.shots(scene), footage.shots, strict=True):
            for frame, view in zip(shot.frames, footage.views_of(edited, read.world), strict=True):
                self.assertEqual(camera_at(frame), shot.camera)
                place, turn, _ = scene.camera.matrix_world.decompose()
                wanted = Quaternion((view.pose.rotation[3], *view.pose.rotation[:3]))
                self.assertLess((place - Vector(view.pose.position)).length, 0.004)
                self.assertLess(math.degrees((turn @ Vector((0, 0, 1)) - wanted @ Vector((0, 0, 1))).length), 0.06)
                self.assertAlmostEqual(math.degrees(scene.camera.data.angle_y), view.lens.fov_y, delta=0.1)

    def assert_refused(self, cause, button, **properties):
        before = state()
        with self.assertRaisesRegex(RuntimeError, f"^Error: .*{cause}"):
            press(button, **properties)
        self.assertEqual(state(), before)

    def assert_one_undo_step(self, button, **properties):
        bpy.ops.ed.undo_push()
        before = state()
        press(button, **properties)
        after = state()
        self.assertNotEqual(after, before)
        bpy.ops.ed.undo()
        self.assertEqual(state(), before)
        bpy.ops.ed.redo()
        self.assertEqual(state(), after)
