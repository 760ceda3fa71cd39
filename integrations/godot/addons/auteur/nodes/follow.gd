@tool
@icon("../icons/follow.svg")
class_name AuteurFollow
extends AuteurSubjectRig
## A camera that trails its subject by itself, and finds its own way round the level.
##
## It suits a subject that the player does not steer by the picture, such as a bot.

## Up to seven others that the camera keeps in view, as far as its subject allows.
@export var companions: Array[Node3D] = []:
	set(value):
		companions = value
		_adjust()
## Something to aim at while the camera goes on trailing its subject.
@export var look_target: Node3D:
	set(value):
		look_target = value
		_adjust()

var _other_ids: Array[int] = []


## The subject, and then the companions.
func subjects() -> Array[Node3D]:
	var nodes: Array[Node3D] = super()
	for companion: Variant in companions:
		if is_instance_valid(companion):
			nodes.append(companion)
	return nodes


func _create_director() -> AuteurNativeDirector:
	var id: int = _id_of(lead())
	director = AuteurNativeFollow.create(id, native_style) if id != 0 else null
	_other_ids.clear()
	_adjust()
	return director


func _settings_tables() -> PackedStringArray:
	return ["follow", "lens", "motion", "hints"]


func _takes_hints() -> bool:
	return true


func _lose_actor(id: int) -> void:
	if id in _other_ids:
		_adjust()
	else:
		super(id)


func _adjust() -> void:
	var follow: AuteurNativeFollow = director as AuteurNativeFollow
	if follow == null:
		return
	for id: int in _other_ids:
		follow.remove_companion(id)
	_other_ids.clear()
	for companion: Variant in companions:
		var id: int = _id_of(companion)
		if id != 0 and follow.add_companion(id):
			_other_ids.append(id)
		elif id != 0:
			refuse("cannot add a companion")
	var target: int = _id_of(look_target)
	if not follow.look_at(stage.core, target):
		refuse("cannot look at the target")
	elif target != _id_of(lead()):
		_other_ids.append(target)
