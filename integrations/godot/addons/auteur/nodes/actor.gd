@tool
@icon("../icons/actor.svg")
class_name AuteurActor
extends Node3D
## Makes its parent an actor: someone or something that cameras can film, and that they do not treat as a wall.
##
## A rig adds one to its subject by itself. Add your own to give the actor a name for shot sentences, or to correct
## its kind, its size or the way that it faces.

## What sort of thing an actor is.
enum Kind {
	AUTOMATIC = -1, ## A [VehicleBody3D] is a vehicle. Any other body is judged by its class and its colliders.
	PERSON, ## An upright trunk with a head on it.
	ANIMAL, ## A box with a head at the top of its front.
	VEHICLE, ## A box that drives or flies.
	BALL, ## Something that rolls, and so has no front.
	PROP, ## Any other box.
}
## The axis that a body or its model faces along.
enum Front {
	AUTOMATIC, ## +Z for a [VehicleBody3D], and -Z for anything else.
	NEGATIVE_Z, ## The way that [method Node3D.look_at] points a node.
	POSITIVE_Z, ## The way that imported glTF characters face.
	NEGATIVE_X, ## Along -X.
	POSITIVE_X, ## Along +X.
}

const _Measure = preload("measure.gd")
const _FRONTS: Array[Vector3] = [Vector3.FORWARD, Vector3.FORWARD, Vector3.BACK, Vector3.LEFT, Vector3.RIGHT]
const _PERSON: AABB = AABB(Vector3(-0.25, 0.0, -0.25), Vector3(0.5, 1.75, 0.5))
const _THINNEST: float = 0.02
# A move is a teleport if it is a surprise by this many of the body's sizes, plus what this speed covers in the step.
const _JUMP_SIZES: float = 1.5
const _JUMP_SPEED: float = 20.0

## The name that shot sentences know the actor by. If it is empty, the body's name is used.
@export var actor_name: String = "":
	set(value):
		actor_name = value
		if stage != null:
			_join(stage, body, true)
## What sort of thing the actor is. This decides where its head is, and how it is followed.
@export var kind: Kind = Kind.AUTOMATIC:
	set(value):
		kind = value
		measure()
## The node that turns to show which way the actor faces, if that is not the body. In a [CharacterBody3D] it is by
## default the child that holds the skeleton or the meshes.
@export var model: Node3D:
	set(value):
		model = value
		measure()
## The axis that the actor faces along: that of [member model] if one is set, and otherwise that of the body.
@export var front: Front = Front.AUTOMATIC:
	set(value):
		front = value
		measure()
## The actor's height above its feet. At 0 it is measured from the body's colliders.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:m") var height: float = 0.0:
	set(value):
		height = value
		measure()

## The actor's id on the native stage.
var id: int = 0
## The node that the actor stands for.
var body: Node3D
## The stage that the actor is on.
var stage: AuteurStage
## The actor's width, height and length as they were last measured, in metres.
var size: Vector3 = _PERSON.size
## How far the actor moved in the stage's last step.
var last_move: Vector3:
	get:
		return _stance.last_move()

var _kind: Kind = Kind.PERSON
var _turner: Node3D
var _turner_front: Vector3 = Vector3.FORWARD
var _found_model: Node3D
var _found_rest: Basis  # How the model that was found stood in the body at first.
var _colliders: Array[CollisionShape3D] = []
var _collider_state: float = 0.0
var _stance: AuteurNativeStance = AuteurNativeStance.create()
var _jump: float = 0.0
var _stale: bool = true
var _present: bool = false
var _teleported: bool = false


## Where the actor stands now. The origin is between its feet, and -Z is the way that it faces.
func feet_transform() -> Transform3D:
	if body == null:
		body = get_parent() as Node3D
	if _jump == 0.0 or Engine.is_editor_hint():
		_measure()
	return _stance.feet(false)


## Measures the body again at the next step. A change to its colliders is noticed without this.
func measure() -> void:
	_stale = true


## Says that the body has jumped without travelling, so that cameras cut. A long jump is noticed without this.
func teleport() -> void:
	_teleported = true


func _enter_tree() -> void:
	var parent: Node3D = get_parent() as Node3D
	if Engine.is_editor_hint():
		body = parent
	elif parent == null:
		push_error("%s: an AuteurActor must be the child of a Node3D" % get_path())
	else:
		_join(AuteurStage.of(parent), parent)


func _exit_tree() -> void:
	_withdraw()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_leave()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is Node3D else ["Make this node the child of the body that it stands for."]


# An actor that only left the tree for a while, as when it is given a new parent, keeps its id.
func _join(new_stage: AuteurStage, new_body: Node3D, afresh: bool = false) -> void:
	if afresh or new_stage != stage or new_body != body:
		_leave()
		stage = new_stage
		body = new_body
		id = stage.core.add(actor_name if actor_name else str(body.name))
		_found_model = null
	if body.is_inside_tree() and not body.tree_exiting.is_connected(_withdraw):
		body.tree_exiting.connect(_withdraw)
		_stale = true
		stage._admit(self)
		_place(0.0, false)


func _withdraw() -> void:
	if is_instance_valid(body) and body.tree_exiting.is_connected(_withdraw):
		body.tree_exiting.disconnect(_withdraw)
	if is_instance_valid(stage):
		_present = false
		stage._dismiss(self)


func _leave() -> void:
	_withdraw()
	if is_instance_valid(stage):
		stage.core.remove(id)
		stage.actor_removed.emit(id)
	stage = null
	id = 0


func _place(delta: float, interpolated: bool) -> void:
	var afresh: bool = _stale or _teleported or not _present
	if _stale:
		_measure()
	var jump: float = _jump + _JUMP_SPEED * delta
	if not _stance.carry(stage.core, id, interpolated, -1.0 if afresh else jump):
		_place_whole(_stance.feet(interpolated), _present and (_teleported or last_move.length() > jump))


func _place_whole(feet: Transform3D, jumped: bool) -> void:
	var angles: Vector3 = feet.basis.get_euler() * (180.0 / PI)
	var shape: Dictionary = {
		feet = feet.origin, yaw = angles.y, pitch = angles.x, roll = -angles.z,
		height = size.y, radius = size.x / 2.0, kind = _kind,
	}
	if _kind != Kind.PERSON and _kind != Kind.BALL:
		shape.length = size.z
	var placed: bool = stage.core.teleport(id, shape) if jumped else stage.core.place(id, shape)
	if not placed and _present:
		push_error("%s: %s" % [body.get_path(), AuteurNative.error()])
	_present = placed
	_teleported = false


func _measure() -> void:
	_stale = false
	_colliders = _Measure.colliders(body)
	_collider_state = _state_of_colliders()
	for collider: CollisionShape3D in _colliders:
		if collider.shape != null and not collider.shape.changed.is_connected(measure):
			collider.shape.changed.connect(measure)
	var box: AABB = _Measure.box(body)
	if box.size == Vector3.ZERO:
		box = _PERSON
	var stretch: Vector3 = body.global_basis.get_scale().abs().maxf(1e-6)
	var ahead: Vector3 = Vector3.BACK if front == Front.AUTOMATIC and body is VehicleBody3D else _FRONTS[front]
	var turn: Basis = Basis.looking_at(ahead)
	size = (turn * (box.size * stretch)).abs().maxf(_THINNEST)
	_kind = _judge_kind() if kind == Kind.AUTOMATIC else kind
	var foot: Vector3 = box.get_center()
	if _kind != Kind.BALL:
		foot.y = box.position.y
	# This leads from the body's space to the feet, without the body's scale.
	var to_feet: Transform3D = Transform3D(Basis.from_scale(stretch.inverse()) * turn, foot)
	if height > 0.0:
		size.y = height
	_jump = _JUMP_SIZES * maxf(size.y, size.z)
	_find_turner(ahead)
	_stance.fit(body, to_feet, _kind, size.y, _turner, _turner_front)


func _judge_kind() -> Kind:
	if body is VehicleBody3D:
		return Kind.VEHICLE
	if body is RigidBody3D and _colliders.size() == 1 and _colliders[0].shape is SphereShape3D:
		return Kind.BALL
	return Kind.PERSON if body is CharacterBody3D and size.z < 2.0 * size.x or size.y > 1.5 * maxf(size.x, size.z) else Kind.PROP


func _find_turner(ahead: Vector3) -> void:
	_turner = model if is_instance_valid(model) else null
	_turner_front = ahead
	if _turner != null or not body is CharacterBody3D or _kind == Kind.VEHICLE or _kind == Kind.PROP:
		return
	if not is_instance_valid(_found_model):
		_found_model = _Measure.model(body)
		if _found_model == null:
			return
		_found_rest = _found_model.basis
	_turner = _found_model
	_turner_front = ahead * _found_rest


# Godot has no signal for a collider that is moved, scaled, swapped or switched off, as in a crouch.
func _watch_colliders() -> void:
	if _state_of_colliders() != _collider_state:
		_stale = true


func _state_of_colliders() -> float:
	var state: float = 0.0
	for collider: CollisionShape3D in _colliders:
		state *= 1.5
		if is_instance_valid(collider) and not collider.is_disabled():
			state += collider.get_position().y + collider.get_scale().y + hash(collider.get_shape()) % 997
	return state
