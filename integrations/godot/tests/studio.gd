@tool
extends RefCounted
## Builds the small scenes that the tests of the effects and of the editor share.


## Adds a named node, which is saved with the scene of its parent.
static func add(parent: Node, node: Node, title: String, place := Vector3.ZERO) -> Node:
	node.name = title
	if node is Node3D:
		(node as Node3D).position = place
	parent.add_child(node)
	node.owner = parent.owner if parent.owner != null else parent
	return node


## Adds a solid box whose mesh is its child "Mesh".
static func block(parent: Node, title: String, place: Vector3, size: Vector3, colour := Color.GRAY) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	var mesh := BoxMesh.new()
	mesh.size = size
	var body: StaticBody3D = add(parent, StaticBody3D.new(), title, place)
	_dress(body, shape, mesh, Vector3.ZERO, colour)
	return body


## Adds a character 1.8 m tall who faces -Z, and whose mesh is its child "Mesh".
static func person(parent: Node, title: String, feet: Vector3, colour := Color.RED) -> CharacterBody3D:
	var shape := CapsuleShape3D.new()
	shape.radius = 0.3
	shape.height = 1.8
	var mesh := CapsuleMesh.new()
	mesh.radius = 0.3
	mesh.height = 1.8
	var body: CharacterBody3D = add(parent, CharacterBody3D.new(), title, feet)
	_dress(body, shape, mesh, Vector3.UP * 0.9, colour)
	return body


## A floor with a hero at its middle, and nothing else.
static func room() -> Node3D:
	var scene := Node3D.new()
	scene.name = "Room"
	block(scene, "Floor", Vector3.DOWN * 0.5, Vector3(40, 1, 40), Color(0.3, 0.36, 0.33))
	person(scene, "Hero", Vector3.ZERO)
	return scene


static func _dress(body: Node3D, shape: Shape3D, mesh: PrimitiveMesh, centre: Vector3, colour: Color) -> void:
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	mesh.material = material
	(add(body, CollisionShape3D.new(), "Shape", centre) as CollisionShape3D).shape = shape
	(add(body, MeshInstance3D.new(), "Mesh", centre) as MeshInstance3D).mesh = mesh
