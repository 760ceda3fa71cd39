@tool
@icon("../icons/fixed.svg")
class_name AuteurFixed
extends AuteurDolly
## A camera that stands where this node is. It moves with the node, so it can be animated.

## Whether the camera pans and tilts to follow its subject. If not, it looks along the node's -Z, and needs no subject.
@export var pans: bool = true:
	set(value):
		pans = value
		rebuild()

var _pose: Transform3D
var _shot: AuteurNativeShot  # It holds the pose while there is no subject, which a dolly needs.


func _create_director() -> AuteurNativeDirector:
	_shot = null
	if pans or _id_of(lead()) != 0:
		return super()
	_dolly = null
	_shot = AuteurNativeShot.create(native_style)
	return _shot if _set_up() else null


func _set_up() -> bool:
	_pose = global_transform
	var done: bool
	if _shot != null:
		done = _shot.set_def({steer = _pose.orthonormalized(), roll = roll})
	elif pans:
		done = _dolly.stand(stage.core, _pose.origin)
	else:
		done = _dolly.lock_off(stage.core, _pose.orthonormalized())
	if not done:
		refuse("cannot stand here")
	return done


func _before_update(_delta: float) -> void:
	if global_transform != _pose:
		_set_up()


func _needs_subject() -> bool:
	return pans
