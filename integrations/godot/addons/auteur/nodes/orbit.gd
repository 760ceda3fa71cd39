@tool
@icon("../icons/orbit.svg")
class_name AuteurOrbit
extends AuteurSubjectRig
## A camera that circles its subject as the player turns it: third person, over the shoulder, locked on, or first person.
##
## It reads no input itself, and obeys [method AuteurHost.look]. So it suits a game with its own controls, or an aiming
## camera beside an [AuteurPlayerCamera]. It starts behind its subject or, if the node is turned, looking along the
## node's -Z.

## Which shoulder the camera looks over.
enum Shoulder {
	NEITHER, ## The camera is straight behind.
	LEFT, ## The camera is over the left shoulder.
	RIGHT, ## The camera is over the right shoulder.
}

const _FIRST_PERSON_TILT: float = 85.0

## Which shoulder the camera looks over. The Orbit setting Shoulder says how far, and is 0 by default.
@export var shoulder_side: Shoulder = Shoulder.RIGHT:
	set(value):
		shoulder_side = value
		_adjust()
## Whether the camera is at the subject's eyes.
@export var first_person: bool = false:
	set(value):
		first_person = value
		_adjust()
## A target that the camera turns toward and keeps in frame. Clear it to let go.
@export var lock_target: Node3D:
	set(value):
		lock_target = value
		_adjust()

## The direction of view in degrees, as [member Node3D.rotation_degrees] has it about Y. Setting it turns the view at once.
var yaw: float:
	set(value):
		_ask(&"yaw", value)
	get:
		return _orbit.yaw(stage.core) if director != null else _asked.get(&"yaw", 0.0)
## The degrees by which the view looks up. Setting it tilts the view at once.
var pitch: float:
	set(value):
		_ask(&"pitch", value)
	get:
		return _orbit.pitch() if director != null else _asked.get(&"pitch", -get(&"orbit_elevation"))
## The length of the camera's arm in metres, before a wall shortens it. Setting it zooms at once.
var distance: float:
	set(value):
		_ask(&"distance", value)
	get:
		return _orbit.distance(stage.core) if director != null else _asked.get(&"distance", get(&"orbit_distance"))

var _orbit: AuteurNativeOrbit
var _subject_id: int = 0
var _target_id: int = 0
var _asked: Dictionary[StringName, float] = {}  # What was set while there was no director.


func _create_director() -> AuteurNativeDirector:
	var id: int = _id_of(lead())
	if id == 0:
		return null
	if _orbit == null and not basis.z.normalized().is_equal_approx(Vector3.BACK):
		_asked.get_or_add(&"yaw", global_rotation_degrees.y)
	# The same subject keeps the same director, and so the player's view.
	if id != _subject_id or director == null:
		_orbit = AuteurNativeOrbit.create(id, native_style)
	else:
		_orbit.set_style(native_style)
	_subject_id = id
	director = _orbit
	_adjust()
	for what: StringName in _asked:
		_ask(what, _asked[what])
	_asked.clear()
	return _orbit


func _settings_tables() -> PackedStringArray:
	return ["orbit", "lens", "motion", "hints"]


func _takes_hints() -> bool:
	return true


func _lose_actor(id: int) -> void:
	if id == _target_id:
		lock_target = null
	else:
		super(id)


func _looked(view: Basis, look: Vector3) -> Basis:
	var angles: Vector3 = view.get_euler()
	var lowest: float = -_FIRST_PERSON_TILT if first_person else -get(&"orbit_max_elevation")
	var highest: float = _FIRST_PERSON_TILT if first_person else -get(&"orbit_min_elevation")
	var tilt: float = rad_to_deg(angles.x)
	angles.x = deg_to_rad(clampf(tilt + look.y, minf(lowest, tilt), maxf(highest, tilt)))
	angles.y -= deg_to_rad(look.x)
	return Basis.from_euler(angles)


func _adjust() -> void:
	if director == null:
		return
	_orbit.set_shoulder(shoulder_side)
	_orbit.set_first_person(first_person)
	_actor_ids.erase(_target_id)
	_target_id = _id_of(lock_target)
	if _target_id == 0:
		_orbit.release()
	elif not _orbit.lock_on(stage.core, _target_id):
		_target_id = 0
		refuse("cannot lock on")


func _ask(what: StringName, value: float) -> void:
	if director == null:
		_asked[what] = value
		return
	var done: bool
	match what:
		&"yaw":
			done = _orbit.set_yaw(stage.core, value)
		&"pitch":
			done = _orbit.set_pitch(value)
		_:
			done = _orbit.set_distance(stage.core, value)
	if not done:
		refuse("cannot set the %s" % what)
