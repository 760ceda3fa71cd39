"""The buttons that make one camera: for a moment, or to follow an actor."""

import math
from dataclasses import replace
from typing import Any

import bpy

from . import changes
from .action import Action
from .cameras import bake, is_hand_edited, new_camera
from .jobs import Job, part_of
from .library import auteur
from .reading import Reading, reading_job
from .refusal import Refusal

# These custom properties of a framed camera say what was asked for, and which of the options it shows.
SENTENCE, FRAME, OPTION = "auteur_sentence", "auteur_frame", "auteur_option"
AMPLE_BUDGET = 20_000
BEARINGS, BEARING_WEIGHT = range(0, 360, 30), 12
LEAST_VISIBLE = 0.75
LEAST_APART = 0.4  # Two options differ if they are this share of their distance from the subject apart.


def views_of(reading: Reading, sentence: str, frame: int) -> Job[list[Any]]:
    """The camera's own choice for a sentence, and then clear views from other sides, from best to worst."""
    stage, _ = reading.new_stage()
    reading.place(stage, frame)
    reading.performance.level.move_to(frame)
    still = auteur.Shot(lens=reading.style.lens, motion=replace(reading.style.motion, handheld=0))
    shot = auteur.compose_shot(sentence, stage, still)

    def view_with(*goals: object) -> Any:
        camera = auteur.Camera()
        camera.set_budget(AMPLE_BUDGET)
        return camera.update(reading.world, stage, replace(shot, goals=[*shot.goals, *goals]), 0)

    views = [view_with()]
    if views[0].guard == auteur.Guard.unsafe:
        raise Refusal("The camera found no safe place. Check that the actor is not inside the set")
    others = []
    for bearing in BEARINGS:
        yield bearing / BEARINGS.stop
        others.append(view_with(auteur.Goal(auteur.Vantage(bearing), 0, BEARING_WEIGHT)))
    for view in sorted(others, key=lambda each: -float(each.score)):
        apart = min(math.dist(view.pose.position, each.pose.position) for each in views)
        is_clear = view.guard != auteur.Guard.unsafe and view.visible >= LEAST_VISIBLE
        if is_clear and apart > LEAST_APART * view.focus_distance:
            views.append(view)
    return views


def offer(scene: bpy.types.Scene, camera: bpy.types.Object) -> None:
    """Looks through a new camera, and has it ready for Use This Camera on the shot at the current frame."""
    scene.camera = scene.auteur.camera = camera
    for index, shot in enumerate(scene.auteur.shots):
        if shot.frame_start <= scene.frame_current < shot.frame_stop:
            scene.auteur.shot_index = index


def show_option(context: bpy.types.Context, sentence: str, frame: int, option: int, camera: Any = None) -> Job[str]:
    if not context.scene.frame_start <= frame <= context.scene.frame_end:
        raise Refusal(f"Frame {frame} is outside the scene's frame range")
    reading = yield from part_of(reading_job(context), 0, 0.9)
    views = yield from part_of(views_of(reading, sentence, frame), 0.9, 1)
    if option and len(views) == 1:
        raise Refusal(f'No other place has a clear view for "{sentence}"')
    option %= len(views)
    with changes.own_work(context):
        camera = camera or new_camera(context.scene, sentence)
        bake(camera, [frame], [views[option]], reading.axes.units_per_metre)
        camera[SENTENCE], camera[FRAME], camera[OPTION] = sentence, frame, option
        offer(context.scene, camera)
    return f"Option {option + 1} of {len(views)}: {views[option].visible:.0%} of the subject is in sight"


def subject_of(scene: bpy.types.Scene) -> str:
    if not scene.auteur.subject:
        raise Refusal("Choose the actor who is to be filmed")
    return str(scene.auteur.subject)


class AUTEUR_OT_frame_this(Action, bpy.types.Operator):
    """Make a camera for the current frame, from the sentence or else from the actors and the size"""

    bl_idname = "auteur.frame_this"
    bl_label = "Frame This"
    doing = "Framing"

    def job(self, context: bpy.types.Context) -> Job[str]:
        scene, kept = context.scene, context.scene.auteur
        if not (sentence := kept.frame_sentence.strip()):
            names = dict.fromkeys(filter(None, (subject_of(scene), kept.companion)))
            words = (f'"{name}"' for name in names)
            sentence = f"{kept.size} on {' and '.join(words)}"
        return (yield from show_option(context, sentence, scene.frame_current, 0))


class AUTEUR_OT_next_framing(Action, bpy.types.Operator):
    """Move the framed camera to its next best place. If you have edited it or used it in a shot, make another"""

    bl_idname = "auteur.next_framing"
    bl_label = "Next Option"
    doing = "Framing"

    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        camera = context.scene.auteur.camera
        return camera is not None and SENTENCE in camera

    def job(self, context: bpy.types.Context) -> Job[str]:
        scene, camera = context.scene, context.scene.auteur.camera
        is_used = any(marker.camera == camera for marker in scene.timeline_markers)
        is_free = camera.name in scene.objects and not is_used and not is_hand_edited(camera)
        return show_option(context, camera[SENTENCE], camera[FRAME], camera[OPTION] + 1, camera if is_free else None)


class AUTEUR_OT_follow_this(Action, bpy.types.Operator):
    """Bake a camera that follows the actor through the frame range, and keeps out of the set. It chases a vehicle"""

    bl_idname = "auteur.follow_this"
    bl_label = "Follow This"
    doing = "Following"

    def job(self, context: bpy.types.Context) -> Job[str]:
        scene = context.scene
        name = subject_of(scene)
        reading = yield from part_of(reading_job(context), 0, 0.7)
        stage, actors = reading.new_stage()
        for each in filter(None, (name, scene.auteur.companion)):
            if each not in actors:
                raise Refusal(f'"{each}" is not an actor. Choose one of {", ".join(actors)}')
        present = [frame for frame in reading.frames if name in reading.performance.bodies_at(frame)]
        if not present:
            raise Refusal(f"{name} is hidden throughout the frame range")
        frames, views = range(present[0], present[-1] + 1), []
        camera, director = auteur.Camera(), auteur.FollowDirector(actors[name], reading.style)
        if scene.auteur.companion not in ("", name):
            director.add_companion(actors[scene.auteur.companion])
        for frame in frames:
            reading.place(stage, frame)
            reading.performance.level.move_to(frame)
            views.append(camera.update(reading.world, stage, director, reading.seconds(1)))
            yield 0.7 + 0.3 * len(views) / len(frames)
        with changes.own_work(context):
            made = new_camera(scene, f"Follow {name}")
            bake(made, frames, views, reading.axes.units_per_metre)
            offer(scene, made)
        if unsafe := [at for at, view in zip(frames, views, strict=True) if view.guard == auteur.Guard.unsafe]:
            self.report({"WARNING"}, f"The camera has no safe place in {len(unsafe)} frames, from frame {unsafe[0]}")
        return f"Baked {made.name} from frame {frames[0]} to {frames[-1]}"


classes = (AUTEUR_OT_frame_this, AUTEUR_OT_next_framing, AUTEUR_OT_follow_this)
