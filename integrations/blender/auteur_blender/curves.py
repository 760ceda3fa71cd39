"""Writes a value for each frame as a few Bezier keys."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np


def curves_of(owner: bpy.types.ID) -> list[bpy.types.FCurve]:
    animation = owner.animation_data
    if not animation or not animation.action:
        return []
    if not hasattr(animation, "action_slot"):  # Before Blender 4.4.
        return list(animation.action.fcurves)
    strips = [strip for layer in animation.action.layers for strip in layer.strips]
    bags = [bag for strip in strips for bag in strip.channelbags if bag.slot == animation.action_slot]
    return [curve for bag in bags for curve in bag.fcurves]


def clear(owner: bpy.types.ID) -> None:
    action = owner.animation_data and owner.animation_data.action
    owner.animation_data_clear()
    if action and not action.users:
        bpy.data.actions.remove(action)


def needed_keys(frames: Any, values: Any, slopes: Any, tolerance: float) -> list[int]:
    """Splits each cubic where it is furthest from the values, until none is out (after Douglas and Peucker 1973)."""
    keys, spans = {0, len(values) - 1}, [(0, len(values) - 1)]
    while spans:
        first, last = spans.pop()
        length, rise = frames[last] - frames[first], values[last] - values[first]
        t = (frames[first : last + 1] - frames[first]) / length
        bow = length * t * (1 - t) * ((1 - t) * slopes[first] - t * slopes[last])
        errors = abs(values[first] + rise * t * t * (3 - 2 * t) + bow - values[first : last + 1])
        if errors.max() > tolerance:
            keys.add(worst := first + int(errors.argmax()))
            spans += [(first, worst), (worst, last)]
    return sorted(keys)


def slopes_of(frames: Any, values: Any) -> Any:
    """The change in a frame, within each run of consecutive frames."""
    runs = np.split(values, np.flatnonzero(np.diff(frames) > 1) + 1)
    return np.concatenate([np.gradient(run) if len(run) > 1 else [0.0] for run in runs])


def animate(owner: bpy.types.ID, path: str, frames: Sequence[int], rows: Sequence[Any], tolerance: float) -> None:
    """The frames are in order, and may have gaps. A channel that stays within the tolerance gets no curve."""
    times, table = np.array(frames), np.array(rows, float).reshape(len(frames), -1)
    middle = (table.min(0) + table.max(0)) / 2
    setattr(owner, path, middle if len(middle) > 1 else middle[0])
    for index, values in enumerate(table.T):
        if np.ptp(values) <= 2 * tolerance:
            continue
        animation = owner.animation_data or owner.animation_data_create()
        action = animation.action = animation.action or bpy.data.actions.new(owner.name)
        if hasattr(action, "fcurve_ensure_for_datablock"):  # From Blender 4.4.
            curve = action.fcurve_ensure_for_datablock(owner, path, index=index)
        else:
            curve = action.fcurves.new(path, index=index)
        slopes = slopes_of(times, values)
        keys = needed_keys(times, values, slopes, tolerance)
        reaches = np.diff(times[keys]) / 3
        curve.keyframe_points.add(len(keys))
        for point in curve.keyframe_points:
            point.interpolation, point.handle_left_type, point.handle_right_type = "BEZIER", "ALIGNED", "ALIGNED"
        ends = {"co": np.zeros(len(keys)), "handle_left": -np.r_[reaches[0], reaches]}
        for name, reach in (ends | {"handle_right": np.r_[reaches, reaches[-1]]}).items():
            points = np.c_[times[keys] + reach, values[keys] + reach * slopes[keys]]
            curve.keyframe_points.foreach_set(name, points.astype(np.float32).ravel())
        curve.update()
