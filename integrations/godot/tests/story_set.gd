extends "res://tests/case.gd"
## A floor, the game's own camera, and Ann and Bob face to face, for the tests of the story nodes.

const CAMERA_PLACE := Vector3(0, 4, 12)

var camera := Camera3D.new()
var ann: CharacterBody3D
var bob: CharacterBody3D


## Someone who walks at a steady velocity, and whose arm turns.
class Walker:
	extends CharacterBody3D

	var arm := MeshInstance3D.new()

	func _physics_process(delta: float) -> void:
		position += velocity * delta
		arm.rotation.x += velocity.length() * delta


func _ready() -> void:
	box(Vector3(0, -0.5, 0), Vector3(80, 1, 80)).name = "Floor"
	camera.position = CAMERA_PLACE
	add_child(camera)
	ann = person("Ann", Vector3(-0.8, 0, 0), -90)
	bob = person("Bob", Vector3(0.8, 0, 0), 90)


func box(place: Vector3, size: Vector3) -> StaticBody3D:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = size
	var looks := MeshInstance3D.new()
	looks.mesh = BoxMesh.new()
	looks.mesh.size = size
	body.position = place
	body.add_child(collider)
	body.add_child(looks)
	add_child(body)
	return body


func person(called: String, place: Vector3, yaw: float) -> CharacterBody3D:
	var body := Walker.new()
	body.name = called
	body.position = place
	body.rotation_degrees.y = yaw
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.height = 1.8
	collider.shape.radius = 0.25
	collider.position.y = 0.9
	body.add_child(collider)
	var model := MeshInstance3D.new()
	model.name = "Model"
	model.mesh = CapsuleMesh.new()
	model.position.y = 0.9
	body.arm.name = "Arm"
	body.arm.mesh = BoxMesh.new()
	model.add_child(body.arm)
	body.add_child(model)
	body.add_child(AuteurActor.new())
	add_child(body)
	return body


func head_of(body: Node3D) -> Vector3:
	return body.global_position + Vector3.UP * 1.65


func shows(body: Node3D) -> bool:
	return camera.is_position_in_frustum(head_of(body))


## An array that gets the result of an awaited call, once there is one.
func watch(outcome: Signal) -> Array[bool]:
	var result: Array[bool] = []
	var wait := func() -> void: result.append(await outcome)
	wait.call()
	return result


func until(condition: Callable, most_frames: int = 900) -> int:
	for frame in most_frames:
		if condition.call():
			return frame
		await frames(1)
	expect(false, "the wait ran out")
	return most_frames
