@tool
extends Person
## The person whom the player moves.

## The host whose picture the player steers by. By default it is that of this node's viewport.
@export var host: AuteurHost


func _wanted_way() -> Vector3:
	if is_on_floor() and Input.is_action_just_pressed(&"jump"):
		velocity.y = 4.5
	if host == null:
		host = AuteurHost.of(self)
	var stick: Vector2 = Input.get_vector(&"left", &"right", &"forward", &"back")
	# While the stick is held, a cut to another camera does not change the way that the hero runs.
	host.moving = stick != Vector2.ZERO
	return host.movement_basis() * Vector3(stick.x, 0.0, stick.y)
