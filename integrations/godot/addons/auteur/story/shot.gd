@tool
@icon("../icons/shot.svg")
class_name AuteurShot
extends AuteurCue
## Films a shot sentence, such as "MS on Ann then dolly in to CU on Ann", and then hands the camera back.
##
## [codeblock]
## await $Shot.play("low angle FS on Dragon")
## [/codeblock]

## Emitted when a shot ends. [param completed] is false if it was cut short.
signal finished(completed: bool)

const _Outcome = preload("outcome.gd")
# A shot that is given no length lasts at least this long, and rests for this long after its last move.
const _SHORTEST: float = 2.5
const _REST: float = 0.6

## What the shot shows, in the words of a storyboard. It calls actors by their names.
@export_multiline var sentence: String = "":
	set(value):
		sentence = value
		update_configuration_warnings()
## The real seconds that the shot lasts. At 0 its moves take their own time, and it lasts at least 2.5 s.
@export_range(0.0, 60.0, 0.1, "or_greater", "suffix:s") var duration: float = 0.0
## Whether the shot plays when the scene starts.
@export var autoplay: bool = false
## Whether the last picture stays on air once the shot is over, until [method stop] is called.
@export var hold: bool = false

var _words: String = ""
var _seconds: float = 0.0
var _named: Array[int] = []
var _outcome: _Outcome
var _elapsed: float = 0.0
var _rested: float = 0.0


## Plays [param words] for [param seconds], or else [member sentence] for [member duration]. Await the result: it is
## true if the shot ran to its end, and false if it was refused, stopped or replaced, or if it lost an actor.
func play(words: String = "", seconds: float = 0.0) -> Signal:
	_cut_short()
	var outcome: _Outcome = _Outcome.new()
	_outcome = outcome
	_words = words if words else sentence
	_seconds = seconds if seconds != 0.0 else duration
	_refusal = ""
	if _prepare():
		active = true
		rebuild()
	if director == null:
		stop()
	return outcome.decided


## Ends the shot now, and hands the camera back.
func stop() -> void:
	active = false
	_cut_short()


## Whether a shot has begun and has not yet ended.
func is_playing() -> bool:
	return _outcome != null


## The actors that the sentence names, in its order.
func subjects() -> Array[Node3D]:
	var present: Array[Node3D] = []
	for id: int in _named:
		for actor: AuteurActor in stage.actors:
			if actor.id == id:
				present.append(actor.body)
	return present


func _ready() -> void:
	if autoplay and not Engine.is_editor_hint():
		play.call_deferred()


func _exit_tree() -> void:
	if not Engine.is_editor_hint():
		stop()


func _get_configuration_warnings() -> PackedStringArray:
	return ["Write a sentence, such as \"MS on Player\", or turn Autoplay off."] if autoplay and not sentence else []


func _create_director() -> AuteurNativeDirector:
	if not active or not _prepare():
		return null
	if not is_playing():
		_words = sentence
		_seconds = duration
	var made: AuteurNativeSentence = AuteurNativeSentence.create(native_style)
	if not made.play(stage.core, _words, _seconds):
		refuse('cannot play "%s"' % _words)
		stop()
		return null
	_named = _actors_named()
	if subjects().size() < _named.size():
		_complain('cannot play "%s": one of its actors is not in the tree' % _words)
		stop()
		return null
	_elapsed = 0.0
	_rested = 0.0
	return made


# The game may switch the rig off by itself, and the director of a shot that is over must not come back.
func _take_seat() -> void:
	if not active:
		director = null
		_feed = null
		_cut_short()
	super()


func _lose_actor(_id: int) -> void:
	var filmed_by: AuteurHost = _host if is_on_air() else null
	if active:
		stop()
	if filmed_by != null:
		filmed_by.subject_lost.emit()


func _before_update(delta: float) -> void:
	if not is_playing():
		return
	if subjects().size() < _named.size() or (_elapsed > 0.0 and not is_on_air()):
		stop()
		return
	_elapsed += delta
	if not (director as AuteurNativeSentence).finished():
		return
	_rested += delta
	if _elapsed >= _seconds if _seconds > 0.0 else _elapsed >= _SHORTEST and _rested >= _REST:
		# This frame is still filmed, so that the caller's next shot follows with no other camera between.
		_complete.call_deferred(_outcome)


func _complete(outcome: _Outcome) -> void:
	if outcome == _outcome:
		_outcome = null
		active = hold
		outcome.decide(true)
		finished.emit(true)


func _cut_short() -> void:
	if is_playing():
		_outcome.decide(false)
		_outcome = null
		finished.emit.call_deferred(false)


# The ids include those of actors that are out of the tree, for whom a move would wait for ever.
func _actors_named() -> Array[int]:
	var places: Dictionary[int, int] = {}
	var id: int = stage.core.next_actor()
	while id != 0:
		var called: String = stage.core.name(id)
		var found: RegExMatch = RegEx.create_from_string("(*UCP)(?i)(?<![\\w-])\\Q%s\\E(?![\\w-])" % called).search(_words)
		if found != null and stage.core.find(called) == id:
			places[found.get_start()] = id
		id = stage.core.next_actor(id)
	places.sort()
	var named: Array[int] = []
	named.assign(places.values())
	return named
