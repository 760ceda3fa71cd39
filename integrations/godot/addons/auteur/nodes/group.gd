@tool
@icon("../icons/group.svg")
class_name AuteurGroup
extends AuteurDolly
## A camera that travels with one subject or several, at a steady angle, and draws back to fit them all.
##
## The Dolly settings Heading and Elevation give the angle. It also suits a top-down, side-on or isometric game.

## Whether the camera only slides in the plane that goes through this node and faces along its Z, as in a side-on
## game. The level never moves it then, so put the plane where nothing stands.
@export var holds_to_plane: bool = false:
	set(value):
		holds_to_plane = value
		_touch_style()
		rebuild()


func _set_up() -> bool:
	if holds_to_plane and not _dolly.hold_to_plane(stage.core, global_position, global_basis.z.normalized()):
		refuse("cannot hold to the plane")
		return false
	return true


func _own_defaults() -> Dictionary[StringName, Variant]:
	const FIT_BY_MOVING: int = 1
	if holds_to_plane:
		return {&"dolly_elevation": 0.0}
	return {&"dolly_fit": FIT_BY_MOVING, &"dolly_min_distance": 5.0}
