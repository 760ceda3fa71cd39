"""Shots that come back to a set-up share its camera."""

import bpy
from bl_ext.user_default.auteur import cameras, curves, film
from common import FilmTest, camera_at, press, state, tables
from scenes import conversation


def shots_by_camera():
    found = {}
    for shot in film.shots(bpy.context.scene):
        found.setdefault(shot.camera, []).append(shot.name)
    return found


class SetUps(FilmTest):
    def setUp(self):
        self.scene = conversation(seconds=20, turn=48)
        press("cut")
        self.camera, self.names = max(shots_by_camera().items(), key=lambda each: len(each[1]))
        self.assertGreater(len(self.names), 1)

    def shot(self, name):
        return film.shots(self.scene)[self.scene.auteur.shots.find(name)]

    def test_there_is_one_camera_for_each_set_up(self):
        set_ups = {}
        for name, table in tables().items():
            set_ups.setdefault(repr([table.get(key) for key in ("place", "keys", "size", "subjects")]), []).append(name)
        self.assertEqual(list(shots_by_camera().values()), list(set_ups.values()))
        self.assertEqual(bpy.data.cameras.keys(), [f"Cam {number + 1}" for number in range(len(set_ups))])
        self.assertNotIn("location", {curve.data_path for curve in curves.curves_of(self.camera)})
        self.assert_agrees()

    def test_a_note_takes_only_its_own_shot_off_the_camera(self):
        seal = cameras.seal_of(self.camera)
        press("note", shot=self.names[0], words="closer")
        self.assertEqual((shots_by_camera()[self.camera], cameras.seal_of(self.camera)), (self.names[1:], seal))
        own = self.shot(self.names[0]).camera
        press("note", shot=self.names[0], words="wider")
        self.assertEqual(shots_by_camera()[own], self.names[:1])
        self.assert_agrees()

    def test_a_moved_cut_leaves_the_shot_on_its_camera(self):
        press("note", shot=self.names[0], words="longer 0.25")
        self.shot(self.names[1]).marker.frame -= 3
        press("refresh")
        self.assertEqual(shots_by_camera()[self.camera], self.names)
        self.assert_agrees()

    def test_a_hand_edit_holds_for_all_the_cameras_shots(self):
        self.camera.location.z += 0.1
        seal, starts = cameras.seal_of(self.camera), [self.shot(name).frames.start for name in self.names]
        press("recut")
        self.assertEqual({camera_at(frame) for frame in starts}, {self.camera})
        self.assertEqual([name for name, table in tables().items() if table.get("pinned")], self.names)
        press("note", shot=self.names[0], words="wider")
        self.assertEqual(shots_by_camera()[self.camera], self.names[1:])
        self.assert_agrees()
        press("cut")
        self.assertNotIn(self.camera, shots_by_camera())
        self.assertEqual(cameras.seal_of(self.camera), seal)

    def test_a_deleted_camera_is_made_again_for_all_its_shots(self):
        bpy.data.objects.remove(self.camera)
        press("refresh")
        self.assertIn(self.names, shots_by_camera().values())
        self.assert_agrees()

    def test_a_renamed_marker_is_not_taken_for_a_deleted_one_of_the_same_camera(self):
        deleted, renamed = map(self.shot, self.names[:2])
        renamed.marker.name = "Reply"
        self.scene.timeline_markers.remove(deleted.marker)
        press("refresh")
        self.assertEqual(shots_by_camera()[self.camera], self.names[1:])
        self.assertEqual(self.shot(renamed.name).marker.name, "Reply")

    def test_a_camera_that_is_chosen_for_another_shot_is_left_as_it_is(self):
        other = next(shot for shot in film.shots(self.scene) if shot.camera != self.camera)
        other.marker.camera, seals = self.camera, state()[1]
        press("refresh")
        self.assertEqual(sorted(shots_by_camera()[self.camera]), sorted([other.name, *self.names]))
        self.scene.objects["Bob"].location.y = 0.2
        press("refresh")
        self.assertEqual(shots_by_camera()[self.camera], [other.name])
        self.assertEqual(cameras.seal_of(self.camera), seals[self.camera.name])
        self.assert_agrees()
