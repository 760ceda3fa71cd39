extends Area3D
## A shot that flies straight on.


func _physics_process(delta: float) -> void:
	position -= basis.z * 16.0 * delta
	if position.length() > 40.0:
		queue_free()
