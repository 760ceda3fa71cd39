@tool
extends RefCounted
## Finds the size of a body, and the model that turns inside it.


## The colliders that make up a body itself, including those that are switched off.
static func colliders(body: Node3D) -> Array[CollisionShape3D]:
	var found: Array[CollisionShape3D] = []
	for child: Node in body.get_children():
		if child is CollisionShape3D:
			found.append(child as CollisionShape3D)
	return found


## The rigid bodies that joints in a body's own scene tie to it, such as a trailer.
static func towed(body: Node3D) -> Array[RigidBody3D]:
	var tied: Array[RigidBody3D] = []
	if not body is RigidBody3D or not body.is_inside_tree():
		return tied
	var joints: Array[Node] = body.get_parent().find_children("*", "Joint3D", true, false)
	tied.append(body as RigidBody3D)
	var next: int = 0
	while next < tied.size():
		for joint: Joint3D in joints:
			var ends: Array[Node] = [joint.get_node_or_null(joint.node_a), joint.get_node_or_null(joint.node_b)]
			var other: RigidBody3D = ends[1 if ends[0] == tied[next] else 0] as RigidBody3D
			if tied[next] in ends and other != null and other not in tied:
				tied.append(other)
		next += 1
	tied.pop_front()
	return tied


## The physics bodies that a node is, that it carries or tows, and that it moves as a part of.
static func own_bodies(body: Node3D) -> Array[RID]:
	var bodies: Array[RID] = []
	for part: Node in body.find_children("*", "PhysicsBody3D", true, false):
		bodies.append((part as PhysicsBody3D).get_rid())
	for part: RigidBody3D in towed(body):
		bodies.append(part.get_rid())
	var whole: Node = body
	while whole != null and not whole is PhysicsBody3D:
		whole = whole.get_parent()
	if whole == body or whole is CharacterBody3D or whole is RigidBody3D:
		bodies.append((whole as PhysicsBody3D).get_rid())
	return bodies


## The box round a body's colliders, its wheels and what it tows or, if it has none, round its meshes. It is in the body's own space,
## and is empty if there is nothing to measure.
static func box(body: Node3D) -> AABB:
	var boxes: Array[AABB] = []
	for collider: CollisionShape3D in colliders(body):
		if collider.shape != null and not collider.disabled:
			boxes.append(collider.transform * shape_box(collider.shape))
	for child: Node in body.get_children():
		var wheel: VehicleWheel3D = child as VehicleWheel3D
		if wheel != null:
			boxes.append(AABB(wheel.position + Vector3.DOWN * wheel.wheel_radius, Vector3.UP * wheel.wheel_radius))
	for part: RigidBody3D in towed(body):
		for collider: CollisionShape3D in colliders(part):
			if collider.shape != null and not collider.disabled:
				boxes.append(body.global_transform.affine_inverse() * collider.global_transform * shape_box(collider.shape))
	if boxes.is_empty():
		var inward: Transform3D = body.global_transform.affine_inverse()
		for mesh: GeometryInstance3D in _meshes(body):
			boxes.append(inward * mesh.global_transform * mesh.get_aabb())
	var whole: AABB = AABB() if boxes.is_empty() else boxes[0]
	for part: AABB in boxes:
		whole = whole.merge(part)
	return whole


## The box round a shape, in the shape's own space.
static func shape_box(shape: Shape3D) -> AABB:
	var size: Vector3
	if shape is BoxShape3D:
		size = (shape as BoxShape3D).size
	elif shape is SphereShape3D:
		size = Vector3.ONE * 2.0 * (shape as SphereShape3D).radius
	elif shape is CapsuleShape3D or shape is CylinderShape3D:
		var radius: float = shape.get(&"radius")
		var height: float = shape.get(&"height")
		size = Vector3(2.0 * radius, height, 2.0 * radius)
	else:
		return shape.get_debug_mesh().get_aabb()
	return AABB(-size / 2.0, size)


## The child of a body that holds its skeleton or, failing that, most of its meshes.
static func model(body: Node3D) -> Node3D:
	var best: Node3D = null
	var most: int = 0
	for child: Node in body.get_children():
		if not child is Node3D:
			continue
		if child is Skeleton3D or not child.find_children("*", "Skeleton3D", true, false).is_empty():
			return child as Node3D
		var count: int = _meshes(child).size()
		if count > most:
			best = child as Node3D
			most = count
	return best


static func _meshes(root: Node) -> Array[GeometryInstance3D]:
	var found: Array[GeometryInstance3D] = []
	if root is MeshInstance3D or root is CSGShape3D or root is SpriteBase3D:
		found.append(root as GeometryInstance3D)
	for child: Node in root.get_children():
		found.append_array(_meshes(child))
	return found
