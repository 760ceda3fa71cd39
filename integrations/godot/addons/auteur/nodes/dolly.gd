@tool
@abstract
class_name AuteurDolly
extends AuteurSubjectRig
## A camera that a designer sets up: [AuteurFixed], [AuteurRail] or [AuteurGroup].

const _REST: float = 0.1  # Seconds.
const _LONGEST_STALE: float = 1.0

## Up to fifteen others that are framed along with the subject.
@export var members: Array[Node3D] = []:
	set(value):
		members = value
		_adjust()
## How much each of [member members] pulls the middle of the frame toward itself. The subject's weight is 1, and so is
## any that is left out.
@export var member_weights: PackedFloat32Array = []:
	set(value):
		member_weights = value
		_adjust()
## Something to aim at while the camera goes on moving with its subjects.
@export var look_target: Node3D:
	set(value):
		look_target = value
		_adjust()
## How far the camera leans to its right.
@export_range(-180.0, 180.0, 0.1, "suffix:°") var roll: float = 0.0:
	set(value):
		roll = value
		_set_roll()

var _dolly: AuteurNativeDolly
var _member_ids: Array[int] = []
var _place_seen: Transform3D
var _is_stale: bool = false
var _stale_for: float = 0.0


## The node that leads: [member subject], or else the first of [member members], or else the usual stand-in.
func lead() -> Node3D:
	if _has_named_subject and is_instance_valid(subject) and subject.is_inside_tree():
		return subject
	for member: Variant in members:
		var node: Node3D = member if is_instance_valid(member) else null
		if node != null and node.is_inside_tree():
			return node
	return super() if members.is_empty() else null


## The subject, and then the members.
func subjects() -> Array[Node3D]:
	var nodes: Array[Node3D] = super()
	for member: Variant in members:
		if is_instance_valid(member) and member not in nodes:
			nodes.append(member)
	return nodes


func _create_director() -> AuteurNativeDirector:
	var id: int = _id_of(lead())
	_dolly = AuteurNativeDolly.create(id, native_style) if id != 0 else null
	if _dolly == null or not _set_up():
		_dolly = null
		return null
	director = _dolly
	_member_ids = [id]
	_set_roll()
	_adjust()
	_confine()
	return _dolly


# A subclass gives the dolly its place here, and returns whether it could.
@abstract func _set_up() -> bool


func _set_roll() -> void:
	if _dolly != null and not _dolly.set_roll(roll):
		refuse("cannot set the roll")


# Each new set-up starts a blend. So a place that keeps moving is taken up only now and then, and when it stops.
func _follow_place(place: Transform3D, delta: float) -> void:
	var is_moving: bool = place != _place_seen
	_place_seen = place
	_is_stale = _is_stale or is_moving
	_stale_for = _stale_for + delta if _is_stale else 0.0
	if _is_stale and (not is_moving and _stale_for > _REST or _stale_for > _LONGEST_STALE):
		_is_stale = false
		_set_up()


func _settings_tables() -> PackedStringArray:
	return ["dolly", "lens", "motion"]


func _confine() -> void:
	if _dolly == null:
		super()
	elif not _dolly.set_convex_confines(stage.core, null if _confines.is_empty() else _confines):
		refuse("cannot be confined")


func _needs_confining() -> bool:
	return _dolly == null and super()


# The group goes on without a member that is freed, for as long as anyone is left.
func _lose_actor(id: int) -> void:
	if _dolly == null or _id_of(lead()) == 0:
		super(id)
	else:
		_adjust()


func _adjust() -> void:
	if director == null or _dolly == null or _id_of(lead()) == 0:
		rebuild()
		return
	var weights: Dictionary[int, float] = {_id_of(lead()): 1.0}
	for index: int in members.size():
		weights[_id_of(members[index])] = member_weights[index] if index < member_weights.size() else 1.0
	weights.erase(0)
	for id: int in weights:
		if not _dolly.set_member(stage.core, id, weights[id]):
			refuse("cannot add a member")
	for id: int in _member_ids:
		if id not in weights:
			_dolly.remove_member(id)
	_member_ids = weights.keys()
	if not _dolly.look_at(stage.core, _id_of(look_target)):
		refuse("cannot look at the target")
