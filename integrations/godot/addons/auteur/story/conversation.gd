@tool
@icon("../icons/conversation.svg")
class_name AuteurConversation
extends AuteurCue
## Covers a conversation with a master, over-the-shoulder shots and close-ups. Tell it who speaks.
##
## [codeblock]
## $Conversation.say(ann, bob)
## $Conversation.say(bob)
## $Conversation.end()
## [/codeblock]

## Emitted when the conversation is over, because [method end] was called or because the speaker has gone.
signal ended

## The same seed and the same lines give the same cuts.
@export var random_seed: int = 0

var _speaker: AuteurActor
var _listener: AuteurActor
var _line: int = 0


## Says that [param speaker] begins a line, which lasts until the next. The first line takes the camera.
## [br]Each party is a [Node3D] or an actor's name, in any case. An empty speaker, as for a narrator, changes nothing.
## With no [param listener], the line is for the other party of the last line, or else for the nearest actor.
## [br][param action] colours the shots. It is a word such as "ask", "whisper", "shout", "threaten" or "plead".
func say(speaker: Variant, listener: Variant = null, action: String = "say") -> void:
	if _is_blank(speaker) or not _prepare():
		return
	var from: AuteurActor = _actor(speaker)
	if from == null:
		return
	var to: AuteurActor = _usual_listener(from) if _is_blank(listener) else _actor(listener)
	# Nothing else on the stage may draw the director away, so the line has the greatest importance.
	var line: int = stage.core.announce({
		action = action, subject = from.id, targets = [to.id] if to != null else [], start = stage.time,
		importance = 1.0, scenery = AuteurNative.SCENERY_DIALOGUE,
	})
	if line == 0:
		_complain("cannot film the line: " + AuteurNative.error())
		return
	var opens: bool = not is_talking()
	_conclude_line()
	_line = line
	_speaker = from
	_listener = to
	if opens:
		stage.conversations += 1
		rebuild()
	active = true


## Ends the conversation, and hands the camera back.
func end() -> void:
	if is_talking():
		if is_instance_valid(stage):
			stage.conversations -= 1
		_conclude_line()
		_speaker = null
		_listener = null
		active = false
		ended.emit()


## Whether a conversation has begun and has not yet ended.
func is_talking() -> bool:
	return _line != 0


## The speaker and the listener of the present line.
func subjects() -> Array[Node3D]:
	var parties: Array[Node3D] = []
	for actor: Variant in [_speaker, _listener]:
		if _is_present(actor):
			parties.append(actor.body)
	return parties


func _exit_tree() -> void:
	end()


func _settings_tables() -> PackedStringArray:
	return ["motion"]


func _create_director() -> AuteurNativeDirector:
	return AuteurNativeLive.create(native_style, random_seed) if is_talking() else null


func _before_update(_delta: float) -> void:
	if not _is_present(_speaker):
		end()


# The director itself cuts away from a listener who has gone.
func _lose_actor(_id: int) -> void:
	pass


func _conclude_line() -> void:
	if is_talking() and is_instance_valid(stage):
		stage.core.conclude(_line)
	_line = 0


func _is_present(actor: Variant) -> bool:
	return is_instance_valid(actor) and actor in stage.actors


static func _is_blank(party: Variant) -> bool:
	return typeof(party) == TYPE_NIL or (typeof(party) in [TYPE_STRING, TYPE_STRING_NAME] and party == "")


func _actor(party: Variant) -> AuteurActor:
	if typeof(party) not in [TYPE_STRING, TYPE_STRING_NAME]:
		var given: AuteurActor = stage.actor_for(party) if is_instance_valid(party) and party is Node3D else null
		if given == null:
			_complain("%s cannot take part, since it is neither a Node3D in the tree nor a name" % [party])
		return given
	var names: PackedStringArray = []
	for actor: AuteurActor in stage.actors:
		names.append(stage.core.name(actor.id))
		if names[-1].nocasecmp_to(party) == 0:
			return actor
	_complain('no actor is called "%s". Add its node to Cast. The actors are: %s' % [party, ", ".join(names)])
	return null


func _usual_listener(speaker: AuteurActor) -> AuteurActor:
	for actor: Variant in [_speaker, _listener]:
		if _is_present(actor) and actor != speaker:
			return actor
	var nearest: AuteurActor = null
	var least: float = INF
	for actor: AuteurActor in stage.actors:
		var distance: float = actor.body.global_position.distance_to(speaker.body.global_position)
		if actor != speaker and distance < least:
			nearest = actor
			least = distance
	return nearest
