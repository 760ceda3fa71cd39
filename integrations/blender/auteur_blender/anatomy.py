"""Measures an actor's body in the evaluated scene."""

import math
import re
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from .cast import SHAPES, has_shape, parts_of
from .library import auteur

UP, FRONT = Vector((0, 0, 1)), Vector((0, -1, 0))
SLIMNESS = 0.16  # A person's radius, over the standing height.
TALL = 1.5  # A rigid actor whose height is this many times its breadth is a person.
FLATTEST = 0.25  # A person who lies down is still framed as this share of their length high.
LEAST_SIZE = 1e-3


def words_of(name: str) -> set[str]:
    """Splits a name such as "mixamorig:LeftUpLeg" or "thigh.L" into words in small letters."""
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)}


def side_of(bone: bpy.types.Bone | None) -> int:
    words = words_of(bone.name) if bone else set()
    return bool(words & {"l", "left"}) - bool(words & {"r", "right"})


def bone_named(rig: bpy.types.Object, *words: str) -> bpy.types.Bone | None:
    """A bone on the middle line, with the first word that any has. One that deforms is preferred to a control."""
    bones = sorted((bone for bone in rig.data.bones if not side_of(bone)), key=lambda bone: not bone.use_deform)
    return next((bone for word in words for bone in bones if word in words_of(bone.name)), None)


def yaw_of(direction: Vector) -> float:
    return math.degrees(math.atan2(direction.x, -direction.y))


def carried(matrix: Matrix, points: Any) -> Any:
    array = np.array(matrix)
    return np.asarray(points) @ array[:3, :3].T + array[:3, 3]


class Skeleton:
    """What an armature's rest pose tells: where its hips and eyes are, and which way they face."""

    def __init__(self, rig: bpy.types.Object, parts: list[bpy.types.Object]) -> None:
        self.rig = rig
        bones = rig.data.bones
        to_rig = rig.matrix_world.to_quaternion().inverted()
        hips: bpy.types.Bone = bone_named(rig, "hips", "pelvis", "hip", "torso") or next(
            (bone for bone in bones if len(bone.children) > 1), bones[0]
        )
        head = bone_named(rig, "head", "neck")
        # An imported rig is often built lying down, and stood up by its object.
        up = to_rig @ UP
        limbs = [bone for bone in bones if side_of(bone) and not side_of(bone.parent) and bone.use_deform]
        across = sum((bone.head_local * side_of(bone) for bone in limbs), Vector())
        is_paired = limbs and sum(map(side_of, limbs)) == 0 and across.cross(up).length > 0
        front = across.cross(up).normalized() if is_paired else FRONT
        self.hips, self.front = hips.name, hips.matrix_local.to_quaternion().inverted() @ front
        self.head = head.name if head else ""
        self.stands = True
        if head:
            spine = head.head_local - hips.head_local
            self.stands = spine.dot(up) >= spine.cross(up).length
            skull = np.array(self._skull(head, parts) or [head.head_local, head.tail_local])
            self.eyes = head.matrix_local.inverted() @ Vector((skull.min(0) + skull.max(0)) / 2)
            self.head_size = float(np.ptp(skull @ np.array(up)))
            self.gaze = head.matrix_local.to_quaternion().inverted() @ front

    def _skull(self, head: bpy.types.Bone, parts: list[bpy.types.Object]) -> list[Vector]:
        """The vertices that the head carries, at rest and in the armature's space."""
        names = {head.name, *(bone.name for bone in head.children_recursive)}
        points = []
        for part in parts:
            groups = {group.index for group in part.vertex_groups if group.name in names}
            if part.type == "MESH" and groups:
                to_rig = self.rig.matrix_world.inverted_safe() @ part.matrix_world
                points += [
                    to_rig @ vertex.co
                    for vertex in part.data.vertices
                    if sum(pull.weight for pull in vertex.groups if pull.group in groups) > 0.5
                ]
        return points

    def posed(self, bone: str, depsgraph: bpy.types.Depsgraph) -> Matrix:
        rig = self.rig.evaluated_get(depsgraph)
        return rig.matrix_world @ rig.pose.bones[bone].matrix


class Anatomy:
    """Gives an actor's body at whichever frame the scene is on. A kind of "auto" is decided when it is first seen."""

    def __init__(
        self, actor: bpy.types.Object, kind: str, scene: bpy.types.Scene, staged: set[bpy.types.Object]
    ) -> None:
        """`staged` has the objects of the collections that are rendered."""
        self.actor, self.kind = actor, kind
        self.parts = parts_of(actor, scene)
        self.shapes = [part for part in self.parts if has_shape(part)]
        self.staged_shapes = [shape for shape in self.shapes if shape in staged]
        rig = next((part for part in self.parts if part.type == "ARMATURE" and part.data.bones), None)
        self.skeleton = Skeleton(rig, self.parts) if rig else None

    def _outline(self, depsgraph: bpy.types.Depsgraph) -> Any:
        """Points round the actor. There are none while it is hidden from the render."""
        boxes = []
        for shape in (shape.evaluated_get(depsgraph) for shape in self.staged_shapes):
            if shape.hide_render:
                continue
            if group := shape.instance_collection:
                placed = shape.matrix_world @ Matrix.Translation(-group.instance_offset)
                members = (member for member in group.all_objects if member.type in SHAPES)
                boxes += [carried(placed @ member.matrix_world, member.bound_box) for member in members]
            else:
                boxes.append(carried(shape.matrix_world, shape.bound_box))
        if self.shapes:
            return np.concatenate(boxes) if boxes else None
        if self.skeleton:
            rig = self.skeleton.rig.evaluated_get(depsgraph)
            return carried(rig.matrix_world, [end for bone in rig.pose.bones for end in (bone.head, bone.tail)])
        return carried(self.actor.evaluated_get(depsgraph).matrix_world, [(-0.25, -0.25, 0), (0.25, 0.25, 1.75)])

    def _likeliest_kind(self, size: Any) -> str:
        if self.skeleton and self.skeleton.head:
            return "person" if self.skeleton.stands else "animal"
        if any("wheel" in words_of(part.name) for part in self.parts):
            return "vehicle"
        if self.skeleton:
            return "person" if size[2] > max(size[:2]) else "animal"
        return "person" if size[2] >= TALL * max(size[:2]) else "prop"

    def body(self, depsgraph: bpy.types.Depsgraph) -> Any:
        """The body, or None while the actor is hidden or scaled to nothing."""
        outline, skeleton = self._outline(depsgraph), self.skeleton
        if outline is None:
            return None
        root = (
            skeleton.posed(skeleton.hips, depsgraph) if skeleton else self.actor.evaluated_get(depsgraph).matrix_world
        )
        yaw = yaw_of(root.to_quaternion() @ (skeleton.front if skeleton else FRONT))
        turn = Matrix.Rotation(math.radians(yaw), 3, "Z")
        square = outline @ np.array(turn)
        low, high = square.min(0), square.max(0)
        size = high - low
        if not size.max() >= LEAST_SIZE:
            return None
        if self.kind == "auto":
            self.kind = self._likeliest_kind(size)
        is_person = self.kind == "person"
        middle = root.translation if skeleton and is_person else turn @ Vector((low + high) / 2)
        width, length, height = (max(float(side), LEAST_SIZE) for side in size)
        body = auteur.Body((middle.x, middle.y, float(low[2])), yaw, height, width / 2, kind=auteur.BodyKind[self.kind])
        if skeleton and skeleton.head and self.kind in ("person", "animal"):
            head = skeleton.posed(skeleton.head, depsgraph)
            body.head = (head @ skeleton.eyes)[:]
            body.head_yaw = yaw_of(head.to_quaternion() @ skeleton.gaze)
            if (head_size := skeleton.head_size * head.median_scale) >= LEAST_SIZE:
                body.head_size = head_size
                if is_person:  # A raised arm does not make a person taller.
                    body.height = min(height, body.head[2] + head_size / 2 - body.feet[2])
        if is_person:
            body.height = max(body.height, FLATTEST * float(size.max()))
        elif self.kind != "ball":
            body.length = length
        return body


def steady(bodies: list[Any]) -> None:
    """Gives a person one width throughout, whatever its arms do."""
    people = [body for body in bodies if body and body.kind == auteur.BodyKind.person]
    standing = max((body.height for body in people), default=0)
    for body in people:
        body.radius = SLIMNESS * standing
