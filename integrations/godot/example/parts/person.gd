@tool
class_name Person
extends CharacterBody3D
## Someone who walks, and who goes round a route if given one. Nothing here knows of cameras.

## The colour of the shirt.
@export var colour: Color = Color.WHITE:
	set(value):
		colour = value
		if is_node_ready():
			$Figure.set(&"colour", colour)
## The walking speed.
@export_range(0.0, 10.0, 0.1, "suffix:m/s") var speed: float = 4.0
## Places to walk to in turn.
@export var route: PackedVector3Array = []

var _stop: int = 0


func _ready() -> void:
	$Figure.set(&"colour", colour)
	set_physics_process(not Engine.is_editor_hint())


func _physics_process(delta: float) -> void:
	var way: Vector3 = _wanted_way()
	var level: Vector3 = Vector3(velocity.x, 0.0, velocity.z).move_toward(way * speed, 25.0 * delta)
	velocity = Vector3(level.x, velocity.y, level.z) + get_gravity() * delta
	if way != Vector3.ZERO:
		rotation.y = rotate_toward(rotation.y, atan2(-way.x, -way.z), 9.0 * delta)
	move_and_slide()


func _wanted_way() -> Vector3:
	if route.is_empty():
		return Vector3.ZERO
	var gap: Vector3 = (route[_stop] - global_position).slide(Vector3.UP)
	if gap.length() < 0.5:
		_stop = (_stop + 1) % route.size()
	return gap.normalized()
