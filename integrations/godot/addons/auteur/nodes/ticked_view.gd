@tool
extends RefCounted
## Gives a pose for every frame to a camera that can update only in physics ticks.
##
## The direction of view takes the player's turn at once. The place stays between two that physics has found safe, so
## it follows the turn one tick later.

var _from: Transform3D
var _to: Transform3D
var _has_pose: bool = false
var _glides: bool = false
var _is_cut: bool = true


## Takes the pose of a new tick. Unless the subject [param glides], it is drawn in jerks, and so is the camera.
func record(pose: Transform3D, is_cut: bool, glides: bool) -> void:
	_glides = glides
	_is_cut = is_cut or not _has_pose
	_has_pose = true
	_from = _to if not _is_cut and _glides else pose
	_to = pose


## Allows for the turn and tilt that this tick used up, which earlier frames have already shown.
func allow_for_look(look: Vector3, host: AuteurHost) -> void:
	var rig: AuteurRig = host.rig_on_air
	if _is_cut or rig == null or (look.x == 0.0 and look.y == 0.0):
		return
	if _glides:
		_from.basis = rig._looked(_from.basis, look)
		return
	var arm: Vector3 = Vector3.BACK * host.core.focus_distance()
	var before: Vector3 = _to.origin - _to.basis * arm + rig._looked(_to.basis, -look) * arm
	var margin: float = 2.0 * host.core.near()
	var mask: int = AuteurNative.BLOCKS_CAMERA
	if not host.world.blocked(_to.origin, before, mask) and not host.world.overlaps(before, margin, mask):
		_from.origin = before


## The pose for this frame, given the turn and tilt since the last tick.
func pose_now(look: Vector3, rig: AuteurRig) -> Transform3D:
	var pose: Transform3D = _from.interpolate_with(_to, Engine.get_physics_interpolation_fraction())
	if rig != null and look != Vector3.ZERO:
		pose.basis = rig._looked(pose.basis, look)
	return pose
