extends "res://tests/case.gd"
## What the tests of the nodes share: a floor, walls, and a hero that walks.


class Walker:
	extends CharacterBody3D

	var pace := Vector3.ZERO

	func _physics_process(delta: float) -> void:
		global_position += pace * delta


## Adds a hero who is 1.8 m tall, with the origin at the waist. Its children enter the tree with it.
func hero(feet := Vector3.ZERO, children: Array[Node] = []) -> Walker:
	var capsule := CapsuleShape3D.new()
	capsule.height = 1.8
	capsule.radius = 0.3
	var body := Walker.new()
	body.position = feet + Vector3.UP * 0.9
	body.add_child(collider(capsule))
	for child in children:
		body.add_child(child)
	add_child(body, true)
	return body


## Adds a solid box.
func wall(centre: Vector3, size: Vector3, layers := 1) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.position = centre
	body.collision_layer = layers
	body.add_child(collider(box(size)))
	add_child(body)
	return body


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func collider(shape: Shape3D, place := Vector3.ZERO) -> CollisionShape3D:
	var node := CollisionShape3D.new()
	node.shape = shape
	node.position = place
	return node


## The camera that the test's viewport draws with.
func camera() -> Camera3D:
	return get_viewport().get_camera_3d()


## The way that the camera looks, in degrees about Y.
func camera_yaw() -> float:
	return camera().global_rotation_degrees.y


## Where a node is drawn, from -1 to 1 across and up the frame of a perspective camera.
func on_screen(node: Node3D) -> Vector2:
	var seen := camera().global_transform.affine_inverse() * node.get_global_transform_interpolated().origin
	var half := tan(deg_to_rad(camera().fov) / 2) * -seen.z
	return Vector2(seen.x / get_viewport().get_visible_rect().size.aspect(), seen.y) / half if half > 0 else Vector2.INF


func expect_framed(node: Node3D, what: String) -> void:
	var place := on_screen(node)
	expect(absf(place.x) < 1 and absf(place.y) < 1, "%s: it is at %s on screen" % [what, place])


## Returns an array that gains an item each time that the signal is emitted.
func heard(emitted: Signal, arguments := 0) -> Array[bool]:
	var times: Array[bool] = []
	var note := func() -> void: times.append(true)
	emitted.connect(note.unbind(arguments) if arguments > 0 else note)
	return times


## Waits until the stage has run in this frame, so that the camera is as it will be drawn.
func drawn() -> void:
	await get_tree().process_frame
	await get_tree().create_timer(0, true, false, true).timeout


func _exit_tree() -> void:
	Engine.physics_ticks_per_second = 60
