@tool
@icon("../icons/live.svg")
class_name AuteurLive
extends AuteurRig
## Cuts between the actors as things happen, as for a spectator. Tell it what happens with [method announce].

const _Transition = preload("transition.gd")

## Nodes to film. A node that is already an actor need not be listed.
@export var cast: Array[Node3D] = []:
	set(value):
		cast = value
		rebuild()
## The same seed and the same story give the same film.
@export var random_seed: int = 0:
	set(value):
		random_seed = value
		rebuild()


## Says that [param subject] does something, such as "attack", to [param targets], starting now. [param importance] is
## from 0 to 1. Returns the event's id, or 0 if it was refused.
func announce(action: String, subject: Node3D, targets: Array = [], duration: float = 1.0, importance: float = 0.5) -> int:
	var found: AuteurStage = AuteurStage.of(self)
	return found.announce(action, subject, targets, duration, importance) if found != null else 0


## Asks for a shot of the style by its name, such as "canted", for [param seconds] or else for its usual time. Returns
## false if it was refused.
func ask_for(shot: String, subject: Node3D, target: Node3D = null, seconds: float = 0.0) -> bool:
	_refusal = ""
	if _host == null:
		_report('cannot ask for "%s" before the node is ready' % shot)
		return false
	var ids: Array[int] = [_id_of(subject), _id_of(target)]
	if director == null:
		rebuild()
	if director != null and (director as AuteurNativeLive).ask_for(stage.core, shot, ids[0], ids[1], seconds):
		return true
	refuse('cannot ask for "%s"' % shot)
	return false


## The actor whom the present shot is of, if there is one.
func subjects() -> Array[Node3D]:
	var filmed: Array[Node3D] = []
	if is_on_air():
		var id: int = _host.core.reason().subject
		for actor: AuteurActor in stage.actors:
			if actor.id == id:
				filmed.append(actor.body)
	return filmed


func _settings_tables() -> PackedStringArray:
	return ["motion"]


func _create_director() -> AuteurNativeDirector:
	for member: Variant in cast:
		if is_instance_valid(member):
			stage.actor_for(member)
	if stage.actors.is_empty():
		return null
	if not _rehearsing:
		_Transition.of(_host)
	return AuteurNativeLive.create(native_style, random_seed)


func _before_update(_delta: float) -> void:
	if stage.actors.is_empty():
		rebuild()


# The director itself cuts away from an actor who has gone.
func _lose_actor(_id: int) -> void:
	pass
