import tempfile

import addon_utils
import bpy
from bl_ext.user_default.auteur import cameras, curves, film
from common import FilmTest, camera_at, press, read_scene, state, tables
from mathutils import Vector
from scenes import box, conversation


class Cut(FilmTest):
    def test_the_cameras_agree_with_the_edit_in_few_keys(self):
        scene = conversation(first=1001)
        bpy.ops.auteur.cut()
        self.assertGreater(len(film.shots(scene)), 2)
        self.assert_agrees()
        keys = [
            len(curve.keyframe_points)
            for thing in scene.objects
            if thing.type == "CAMERA"
            for curve in curves.curves_of(thing)
        ]
        self.assertLess(sum(keys), 100)
        for shot in film.shots(scene):
            scene.frame_set(shot.frames[-1])
            to_camera = shot.camera.matrix_world.inverted()
            self.assertGreater((shot.camera.matrix_world.to_3x3() @ Vector((0, 1, 0))).z, 0.8)
            focus = (to_camera @ cameras.focus_of(shot.camera).location).z
            heads = [(to_camera @ (scene.objects[name].location + Vector((0, 0, 1.62)))).z for name in ("Ann", "Bob")]
            self.assertLess(min(abs(head - focus) for head in heads), 0.3)
            self.assertLess(focus, 0)
            self.assertFalse(cameras.is_hand_edited(shot.camera))

    def test_a_note_leaves_far_shots_and_the_reading_alone(self):
        scene = conversation()
        bpy.ops.auteur.cut()
        reading, last = read_scene(bpy.context), film.shots(scene)[-1].camera
        before = state()[1]
        press("note", shot="1", words="closer")
        first = film.shots(scene)[0].camera
        self.assertNotEqual(cameras.seal_of(first), before.get(first.name))
        self.assertEqual((film.shots(scene)[-1].camera, cameras.seal_of(last)), (last, before[last.name]))
        self.assertIs(read_scene(bpy.context), reading)
        self.assert_agrees()

    def test_what_the_artist_made_outlasts_notes(self):
        scene = conversation()
        scene.timeline_markers.new("Music", frame=30)
        bpy.ops.auteur.cut()
        reading, edited = read_scene(bpy.context), film.shots(scene)[1].camera
        edited.data.dof.aperture_fstop = 1.4
        seal = cameras.seal_of(edited)
        press("note", shot="2", words="longer 0.5")
        self.assertEqual(film.shots(scene)[1].camera, edited)
        press("note", shot="2", words="wider")
        self.assertNotEqual(film.shots(scene)[1].camera, edited)
        scene.auteur.camera, scene.auteur.shot_index = edited, 1
        press("use_camera")
        self.assertEqual(film.shots(scene)[1].camera, edited)
        self.assert_agrees()
        press("note", shot="3", words="join")
        self.assertEqual(cameras.seal_of(edited), seal)
        self.assertEqual(len(bpy.data.cameras), len({shot.camera for shot in film.shots(scene)}))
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
        self.assertEqual([cameras.is_hand_edited(shot.camera) for shot in film.shots(scene)], [False] * len(wanted))

    def test_no_shot_is_taken_through_a_door_that_has_since_moved_into_the_way(self):
        scene = conversation(seconds=30)
        press("cut")
        shot = film.shots(scene)[-2]
        speaker = scene.objects[tables()[shot.name]["subjects"][0]]
        head = speaker.location + Vector((0, 0, 1.62))
        between = camera_at(shot.frames[0]).location.lerp(head, 0.3)
        door = box("Door", (0, 0, 0), (0.5, 0.5, 2.5))
        for frame, height in (
            (shot.frames[0] - 1, 4),
            (shot.frames[0], 0),
            (shot.frames[-1], 0),
            (shot.frames.stop, 4),
        ):
            door.location = between.x, between.y, height
            door.keyframe_insert("location", frame=frame)
        press("cut")
        mount = tables()[shot.name]
        for frame in shot.frames[::8]:
            # A camera whose chosen place has no view is driven off it, to wherever it can see from.
            x, y, z = Vector(mount["place"]) + Vector(mount.get("velocity", (0, 0, 0))) * (frame / 24 - mount["moment"])
            eye = camera_at(frame).location
            self.assertLess((eye - Vector((x, -z, y))).length, 0.004)
            met = scene.ray_cast(bpy.context.evaluated_depsgraph_get(), eye, (head - eye).normalized())[4]
            self.assertEqual(met.parent, speaker, frame)
        self.assert_agrees()

    def test_no_actors_are_refused(self):
        box("Floor", (0, 0, 0), (5, 5, 0.1))
        self.assert_refused("The scene has no actors", "cut")

    def test_an_unknown_speaker_is_refused(self):
        conversation().auteur.lines[1].speaker = "Cy"
        self.assert_refused('The line at frame 169 names "Cy", who is not an actor. Choose one of Ann, Bob', "cut")

    def test_an_empty_range_is_refused(self):
        conversation().frame_end = 1
        self.assert_refused("The frame range is empty", "cut")
