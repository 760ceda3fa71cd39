extends Node3D
## The plainest of camera rigs, such as a game may already have. It knows nothing of walls.

## The node that the rig goes with.
@export var target: Node3D


func _process(delta: float) -> void:
	global_position = target.get_global_transform_interpolated().origin
	rotation.y += Input.get_axis(&"turn_right", &"turn_left") * 2.0 * delta
