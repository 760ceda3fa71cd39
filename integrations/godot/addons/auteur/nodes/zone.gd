@tool
@icon("../icons/zone.svg")
class_name AuteurZone
extends Area3D
## An area that puts a rig on air while the rig's subject is inside, or that keeps the rig's camera within itself.
##
## Its collision mask must include the subject's layer. Several zones can share one rig.

const _Measure = preload("measure.gd")
const _CYLINDER_SIDES: int = 16

## The rig that the zone acts on. By default it is the first one among the zone's children.
@export var rig: AuteurRig:
	set(value):
		rig = value
		update_configuration_warnings()
		if is_node_ready():
			_take_rig()
## Whether the rig is active only while its subject is in one of its zones.
@export var activates: bool = true
## The priority that the rig is given when this zone activates it.
@export var rig_priority: int = 1
## Whether the camera stays within the zone's first collision shape while the subject is inside.
@export var confines: bool = false

var _rig: AuteurRig


## The rig that the zone acts on: [member rig], or else its first child that is one. It is null if there is none.
func target_rig() -> AuteurRig:
	if is_instance_valid(rig):
		return rig
	for child: Node in get_children():
		if child is AuteurRig:
			return child as AuteurRig
	return null


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_READY:
			body_entered.connect(_on_body_crossed.bind(true))
			body_exited.connect(_on_body_crossed.bind(false))
			for warning: String in _get_configuration_warnings():
				push_error("%s: %s" % [get_path(), warning])
			_take_rig()
		NOTIFICATION_EXIT_TREE:
			_hold(false)


func _get_configuration_warnings() -> PackedStringArray:
	return ["This zone has no rig. Set Rig, or give the zone one as a child."] if target_rig() == null else []


func _take_rig() -> void:
	if Engine.is_editor_hint():
		return
	_hold(false)
	_rig = target_rig()
	if _rig != null:
		_apply()
		for body: Node3D in get_overlapping_bodies() if monitoring else []:
			_on_body_crossed(body, true)


func _on_body_crossed(body: Node3D, enters: bool) -> void:
	if not is_instance_valid(_rig):
		return
	var subjects: Array[Node3D] = _rig.subjects()
	if subjects.is_empty() and _rig.host != null and is_instance_valid(_rig.host.hero):
		subjects.append(_rig.host.hero)
	if not subjects.is_empty() and (subjects[0] == body or body.is_ancestor_of(subjects[0])):
		_hold(enters)


func _hold(holds: bool) -> void:
	if not is_instance_valid(_rig) or holds == (self in _rig._zones):
		return
	if holds:
		_rig._zones.append(self)
	else:
		_rig._zones.erase(self)
	_apply()


# Of the zones that hold the subject, the last to be entered has its way.
func _apply() -> void:
	var is_active: bool = false
	var shape: Dictionary = {}
	for zone: AuteurZone in _rig._zones:
		if zone.activates:
			is_active = true
			_rig.priority = zone.rig_priority
		if zone.confines:
			shape = zone._convex()
	if activates:
		_rig.active = is_active
	_rig._confines = shape
	_rig._confine()


func _convex() -> Dictionary:
	for collider: CollisionShape3D in _Measure.colliders(self):
		if collider.shape == null or collider.disabled:
			continue
		var box: AABB = _Measure.shape_box(collider.shape)
		var points: PackedVector3Array = []
		var radius: float = 0.0
		if collider.shape is ConvexPolygonShape3D:
			points = (collider.shape as ConvexPolygonShape3D).points
		elif collider.shape is SphereShape3D or collider.shape is CapsuleShape3D:
			radius = box.end.x
			points = [Vector3.UP * (box.end.y - radius), Vector3.DOWN * (box.end.y - radius)]
		elif collider.shape is CylinderShape3D:
			for side: int in _CYLINDER_SIDES:
				var top: Vector3 = Vector3(box.end.x, box.end.y, 0.0).rotated(Vector3.UP, TAU * side / _CYLINDER_SIDES)
				points.append_array([top, -top])
		else:
			for corner: int in 8:
				points.append(box.get_endpoint(corner))
		return {points = Array(collider.global_transform * points), radius = radius * collider.global_basis.get_scale().x}
	return {}
