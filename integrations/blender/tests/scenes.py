"""Scenes that are made in code."""

import math

import bpy


def box(name, place, size, parent=None):
    corners = [(x * size[0] / 2, y * size[1] / 2, z * size[2]) for x in (-1, 1) for y in (-1, 1) for z in (0, 1)]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(corners, [], [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
    thing = bpy.data.objects.new(name, mesh)
    thing.location, thing.parent = place, parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def person(name, place, yaw):
    """A rig 1.75 m tall, whose head is 0.25 m high. At a yaw of 0 it faces -Y."""
    rig = bpy.data.objects.new(name, bpy.data.armatures.new(name))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for bone, x, low, high in (
        ("hips", 0, 0.9, 1.5),
        ("head", 0, 1.5, 1.75),
        ("arm.L", 0.2, 1.4, 1),
        ("arm.R", -0.2, 1.4, 1),
    ):
        made = rig.data.edit_bones.new(bone)
        made.head, made.tail = (x, 0, low), (x, 0, high)
        made.parent = None if bone == "hips" else rig.data.edit_bones["hips"]
    bpy.ops.object.mode_set(mode="OBJECT")
    for bone, height, size in (("hips", 0, (0.45, 0.25, 1.5)), ("head", 1.5, (0.2, 0.2, 0.25))):
        part = box(f"{name} {bone}", (0, 0, height), size, rig)
        part.vertex_groups.new(name=bone).add(range(8), 1, "REPLACE")
        part.modifiers.new("Armature", "ARMATURE").object = rig
    rig.location, rig.rotation_euler.z = place, math.radians(yaw)
    return rig


def conversation(first=1, seconds=20, turn=96):
    """Ann walks up to Bob in a room, and they take turns of so many frames to speak."""
    scene = bpy.context.scene
    scene.render.fps, scene.frame_start, scene.frame_end = 24, first, first + 24 * seconds - 1
    box("Floor", (0, 0, -0.1), (12, 12, 0.1))
    box("Wall", (0, 4, 0), (12, 0.2, 3))
    ann, _ = person("Ann", (-3, 0, 0), 90), person("Bob", (0.8, 0, 0), -90)
    ann.keyframe_insert("location", frame=first)
    ann.location.x = -0.8
    ann.keyframe_insert("location", frame=first + 60)
    for count, start in enumerate(range(first + 72, scene.frame_end - turn * 3 // 4, turn)):
        line = scene.auteur.lines.add()
        line.speaker, line.text = ("Ann", "Bob")[count % 2], "Well."
        line.frame_start, line.frame_end = start, start + turn - 12
    scene.frame_set(first)
    return scene


def own_camera():
    camera = bpy.data.objects.new("Mine", bpy.data.cameras.new("Mine"))
    camera.data.sensor_fit = "VERTICAL"
    camera.location, camera.rotation_euler = (0, -5, 1.5), (math.pi / 2, 0, 0)
    bpy.context.scene.collection.objects.link(camera)
    return camera
