extends VehicleBody3D
## A car that the player drives. Nothing here knows of cameras.


func _physics_process(delta: float) -> void:
	var pace: float = linear_velocity.length()
	engine_force = Input.get_axis(&"back", &"forward") * 2400.0 * maxf(1.0 - pace / 24.0, 0.0)
	steering = move_toward(steering, Input.get_axis(&"right", &"left") * 0.5 / (1.0 + pace / 8.0), 2.0 * delta)
