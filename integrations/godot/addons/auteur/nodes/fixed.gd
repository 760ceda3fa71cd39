@tool
@icon("../icons/fixed.svg")
class_name AuteurFixed
extends AuteurDolly
## A camera that stands where this node is. One that does not pan is carried with the node exactly, so it
## can be animated or mounted on a vehicle. One that pans blends to the node's new place.

# A director needs a subject. A camera that has none is given a mark of a person's size in front of it.
const _MARK: Dictionary = {height = 1.5, radius = 0.05, kind = AuteurNative.BODY_PROP}
const _NEAREST_MARK: float = 0.3
const _FARTHEST_MARK: float = 6.0

## Whether the camera pans and tilts to follow its subject. If not, it looks along the node's -Z, and needs no subject.
@export var pans: bool = true:
	set(value):
		pans = value
		rebuild()

var _shot: AuteurNativeShot  # It holds the pose of a camera that does not pan.
var _mark_id: int = 0
var _is_marked: bool = false


## The node that leads. A camera that does not pan has only the one that it is given, unless its host chooses by view.
func lead() -> Node3D:
	var is_given_one: bool = _has_named_subject or not members.is_empty()
	return super() if pans or is_given_one or (_host != null and _host._by_view) else null


func _create_director() -> AuteurNativeDirector:
	_shot = null
	_drop_mark()
	if pans:
		return super()
	_dolly = null
	var id: int = _id_of(lead())
	if id == 0:
		_mark_id = stage.core.add()
	_shot = AuteurNativeShot.create(native_style)
	_shot.add_subject({actor = id if id != 0 else _mark_id})
	return _shot if _set_up() else null


func _set_up() -> bool:
	var done: bool
	if _shot != null:
		_place_seen = _drawn_transform(self)
		done = _shot.set_def({steer = _place_seen.orthonormalized(), roll = roll})
	else:
		_place_seen = global_transform
		done = _dolly.stand(stage.core, global_position)
	if not done:
		refuse("cannot stand here")
	return done


func _set_roll() -> void:
	if director != null and _shot != null:
		_set_up()
	else:
		super()


func _before_update(delta: float) -> void:
	if _shot == null:
		_follow_place(global_transform, delta)
		return
	var has_moved: bool = _drawn_transform(self) != _place_seen
	if has_moved:
		_set_up()
	if _mark_id != 0:
		_keep_mark(has_moved)


# The mark is on the stage only while it is needed, so that no other camera films it or dodges it.
func _keep_mark(has_moved: bool) -> void:
	if _host._switcher.on_air() != _feed:
		_withdraw_mark()
	elif has_moved or not _is_marked:
		var ahead: Vector3 = -_place_seen.basis.z.normalized()
		var hit: Variant = _host.world.raycast(_place_seen.origin, ahead, 2.0 * _FARTHEST_MARK)
		var reach: float = _FARTHEST_MARK if hit == null else maxf(hit.distance / 2.0, _NEAREST_MARK)
		var feet: Vector3 = _place_seen.origin + ahead * reach + Vector3.DOWN * (_MARK.height / 2.0)
		_is_marked = stage.core.place(_mark_id, _MARK.merged({feet = feet}))


func _withdraw_mark() -> void:
	if _is_marked and is_instance_valid(stage):
		stage.core.withdraw(_mark_id)
	_is_marked = false


func _take_seat() -> void:
	if not active:
		_withdraw_mark()
	super()


func _detach() -> void:
	super()
	_drop_mark()


func _drop_mark() -> void:
	if _mark_id != 0 and is_instance_valid(stage):
		stage.core.remove(_mark_id)
	_mark_id = 0
	_is_marked = false


func _needs_subject() -> bool:
	return pans
