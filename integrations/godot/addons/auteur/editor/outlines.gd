@tool
extends RefCounted
## The lines of the gizmos. Each list holds pairs of points, in the world's space.

const CIRCLE_SIDES := 48
## How far the drawing of a lens reaches from its camera, in metres.
const LENS_DEPTH := 0.7


## The lines for a node, by the name of their colour. [param view] is what a rig was last seen to film, or is empty.
static func of(node: Node3D, view: Dictionary = {}) -> Dictionary[String, PackedVector3Array]:
	if node is AuteurRig:
		return _rig(node as AuteurRig, view)
	if node is AuteurActor:
		return _actor(node as AuteurActor)
	if node is AuteurHint:
		var hint := node as AuteurHint
		var place := Transform3D(Basis.IDENTITY, hint.global_position)
		return {"hint": place * _sphere(hint.radius), "reach": place * _sphere(hint.influence)}
	if node is AuteurZone:
		return _zone(node as AuteurZone)
	return {}


static func _rig(rig: AuteurRig, view: Dictionary) -> Dictionary[String, PackedVector3Array]:
	var lines := PackedVector3Array()
	var links := PackedVector3Array()
	var pose := rig.global_transform.orthonormalized()
	if not view.is_empty():
		pose = view.pose
		var half: float = view.ortho_height / 2.0 if view.orthographic else LENS_DEPTH * tan(deg_to_rad(view.fov_y) / 2.0)
		lines = pose * _lens(Vector2(half * view.aspect, half), view.orthographic)
		links = [pose.origin, pose * (Vector3.FORWARD * view.focus_distance)]
	elif rig is AuteurFixed:
		var half := LENS_DEPTH * tan(deg_to_rad(rig.get(&"lens_fov_y")) / 2.0)
		lines = pose * _lens(Vector2(half * 16.0 / 9.0, half), false)
	else:
		lines = pose * _sphere(0.12)
	if rig is AuteurGroup and (rig as AuteurGroup).holds_to_plane:
		links.append_array(rig.global_transform.orthonormalized() * _loop(_corners(Vector2(2.0, 2.0), 0.0)))
	return {"rig": lines, "link": links}


static func _actor(actor: AuteurActor) -> Dictionary[String, PackedVector3Array]:
	if not actor.get_parent() is Node3D:
		return {}
	# The game takes the way that a model stands at the start for the body's front, however it was turned in the editor.
	actor._found_model = null
	var feet := actor.feet_transform()
	var size := actor.size
	var lines := _box(AABB(Vector3(-size.x / 2.0, 0.0, -size.z / 2.0), size))
	var tip := Vector3.FORWARD * (size.z / 2.0 + size.x * 0.6)
	lines.append_array(_loop([Vector3(-size.x / 3.0, 0.0, -size.z / 2.0), tip, Vector3(size.x / 3.0, 0.0, -size.z / 2.0)]))
	return {"actor": feet * lines}


static func _zone(zone: AuteurZone) -> Dictionary[String, PackedVector3Array]:
	var lines: Dictionary[String, PackedVector3Array] = {}
	if zone.target_rig() != null and zone.target_rig().is_inside_tree():
		lines["link"] = PackedVector3Array([zone.global_position, zone.target_rig().global_position])
	var shape := zone._convex() if zone.confines else {}
	if shape.is_empty():
		return lines
	var points := PackedVector3Array(shape.points)
	var drawn := PackedVector3Array()
	if shape.radius > 0.0:
		for point in points:
			drawn.append_array(Transform3D(Basis.IDENTITY, point) * _sphere(shape.radius))
	else:
		var hull := ConvexPolygonShape3D.new()
		hull.points = points
		drawn = hull.get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
	lines["confines"] = drawn
	return lines


static func _lens(half: Vector2, parallel: bool) -> PackedVector3Array:
	var corners := _corners(half, -LENS_DEPTH)
	var lines := _loop(corners)
	for corner in corners:
		lines.append_array([Vector3(corner.x, corner.y, 0.0) if parallel else Vector3.ZERO, corner])
	var top := Vector3(0.0, half.y, -LENS_DEPTH)
	lines.append_array(_loop([top + Vector3.LEFT * 0.15, top + Vector3.UP * 0.15, top + Vector3.RIGHT * 0.15]))
	return lines


static func _corners(half: Vector2, z: float) -> PackedVector3Array:
	return [Vector3(-half.x, -half.y, z), Vector3(half.x, -half.y, z), Vector3(half.x, half.y, z), Vector3(-half.x, half.y, z)]


static func _loop(points: PackedVector3Array) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for index in points.size():
		lines.append_array([points[index - 1], points[index]])
	return lines


static func _box(box: AABB) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for corner in 8:
		for bit: int in [1, 2, 4]:
			if corner & bit == 0:
				lines.append_array([box.get_endpoint(corner), box.get_endpoint(corner | bit)])
	return lines


static func _sphere(radius: float) -> PackedVector3Array:
	var ring := PackedVector3Array()
	for side in CIRCLE_SIDES:
		ring.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * side / CIRCLE_SIDES) * radius)
	var level := _loop(ring)
	var across := Transform3D(Basis(Vector3.RIGHT, PI / 2.0), Vector3.ZERO)
	var along := Transform3D(Basis(Vector3.BACK, PI / 2.0), Vector3.ZERO)
	return level + across * level + along * level
