@icon("../icons/replay.svg")
class_name AuteurReplay
extends Node
## Records the game, and shows its last few seconds again as an edited film.
##
## A replay pauses the game, poses the game's own nodes as they were, and then puts everything back.
## [codeblock]
## await $Replay.kill_cam(victim, killer)
## await $Replay.instant_replay(8.0)
## $Replay.save("user://session")
## [/codeblock]

## Emitted when the game has been paused and the first frame is about to be shown.
signal started
## Emitted when the film jumps in time, as it does for a second angle.
signal jumped
## Emitted when a replay is over and everything is back in its place. [param completed] is false if it was cut short.
signal finished(completed: bool)

enum _Phase { IDLE, WAITING, CUTTING, PLAYING }

const _LevelFile = preload("level_file.gd")
const _Outcome = preload("outcome.gd")
const _Puppet = preload("puppet.gd")
const _Transition = preload("transition.gd")
const _SAMPLE_TIME: float = 1.0 / 30.0
const _BLOW_TIME: float = 0.5  # The seconds before a kill at which its event starts.
const _DIP_TIME: float = 0.25  # The seconds in which the picture comes up from black after a jump in time.
const _QUERIES_A_STEP: int = 2000
const _QUERIES_IN_ALL: int = 60000

## Whether every [CharacterBody3D] becomes an actor, and so is recorded. Other actors always are.
@export var record_characters: bool = true
## Nodes that move in a replay but are not filmed for their own sake, such as doors. See also [method track].
@export var props: Array[Node3D] = []
## The game seconds that a replay can go back. It is read when the node enters the tree.
@export_range(1.0, 120.0, 1.0, "or_greater", "suffix:s") var memory: float = 15.0
## Whether [method save] writes the whole session, and not only the last [member memory] seconds. This takes about
## 100 kB a minute for each actor. It is read when the node enters the tree.
@export var keep_session: bool = false
## The most actors that can be recorded at once. It is read when the node enters the tree.
@export_range(1, 256, 1, "or_greater") var max_actors: int = 32
## The host whose camera shows the replay. By default it is that of this node's viewport.
@export var host: AuteurHost

@export_group("Film")
## The game seconds that a kill cam shows before the kill.
@export_range(0.5, 20.0, 0.1, "suffix:s") var approach: float = 3.0
## The game seconds that a kill cam shows after the kill. The game goes on for this long before the replay starts.
@export_range(0.0, 10.0, 0.1, "suffix:s") var aftermath: float = 1.0
## The speed at which a decisive moment is shown. 1 is no slow motion.
@export_range(0.05, 1.0) var slow_motion: float = 0.3
## Whether the most decisive moment is shown a second time, from elsewhere.
@export var second_angle: bool = true
## The settings for the editor and its camera, such as a [replay] table that was read from TOML.
@export var style: AuteurStyle

## The time of the stage that is on screen during a replay.
var moment: float = 0.0
## The speed at which a replay is running, which is under 1 in slow motion. Use it for the pitch of sounds.
var speed: float = 1.0

var _stage: AuteurStage
var _take: AuteurNativeTake
var _puppets: Array[_Puppet] = []
var _tracked: Dictionary[int, bool] = {}  # The instance ids of the puppets' nodes that are still in the tree.
var _sampled: float = -INF
var _is_overfull: bool = false

var _phase: _Phase = _Phase.IDLE
var _outcome: _Outcome
var _request: Dictionary
var _screen: AuteurHost
var _editor: AuteurNativeEditor
var _director: AuteurNativeReplay
var _camera: AuteurNativeCamera
var _was_paused: bool = false
var _has_gone_on: bool = false  # Whether the game has run since the replay was asked for.
var _since_jump: float = 0.0


## Call this as [param victim] is killed, before it is freed. The game goes on for [member aftermath], and the kill is
## then shown again. Await the result: it is true if the film ran to its end.
func kill_cam(victim: Node3D, killer: Node3D = null) -> Signal:
	if not _is_free():
		return _Outcome.new().decide(false)
	var dying: AuteurActor = _recorded(victim)
	if dying == null:
		return _Outcome.new().decide(false)
	var killing: AuteurActor = _stage.actor_for(killer) if killer != victim else null
	var kill: Dictionary = {action = "die", subject = dying.id}
	if killing != null:
		kill = {action = "kill", subject = killing.id, targets = [dying.id]}
	kill.merge({start = _stage.time - _BLOW_TIME, end = _stage.time, importance = 1.0})
	_stage.core.announce(kill)
	return _begin(_stage.time - approach, _stage.time + aftermath, dying.id)


## Shows the last [param seconds] again, keeping to [param subject] if one is given. Await the result: it is true if
## the film ran to its end.
func instant_replay(seconds: float = 6.0, subject: Node3D = null) -> Signal:
	if not _is_free():
		return _Outcome.new().decide(false)
	var actor: AuteurActor = _recorded(subject) if subject != null else null
	if subject != null and actor == null:
		return _Outcome.new().decide(false)
	if not seconds > 0.0:
		_complain("a replay must last more than 0 seconds")
		return _Outcome.new().decide(false)
	return _begin(_stage.time - seconds, _stage.time, actor.id if actor != null else 0)


## Ends a replay now, or calls it off if it has not started.
func stop() -> void:
	_finish(false)


## Whether a replay is on screen.
func is_playing() -> bool:
	return _phase == _Phase.PLAYING


## Records a node that is no actor, such as a bullet, from now until it leaves the tree.
func track(node: Node3D) -> void:
	if node == null or not node.is_inside_tree():
		_complain("cannot track %s, which is not in the tree" % node)
		return
	var id: int = node.get_instance_id()
	if id not in _tracked:
		_tracked[id] = true
		_puppets.append(_Puppet.new(node))
		node.tree_exiting.connect(func() -> void: _tracked.erase(id), CONNECT_ONE_SHOT)


## Writes level.glb, take.csv and events.csv into a folder, for the command [code]auteur film[/code]. It replaces files
## of those names.
func save(folder: String) -> Error:
	if _take == null or _puppets.is_empty():
		_complain("there is nothing to save, since no actor has been recorded")
		return ERR_UNCONFIGURED
	var left_out: Array[Node3D] = []
	for actor: AuteurActor in _stage.actors:
		left_out.append(actor.body)
	var error: Error = DirAccess.make_dir_recursive_absolute(folder)
	if error == OK:
		error = _write(folder.path_join("take.csv"), _take.to_csv())
	if error == OK:
		error = _write(folder.path_join("events.csv"), _take.events_to_csv())
	if error == OK:
		error = _LevelFile.new(get_viewport().find_world_3d(), left_out).write(get_tree().root, folder.path_join("level.glb"))
	if error != OK:
		_complain('cannot save to "%s": %s' % [folder, error_string(error)])
	return error


func _enter_tree() -> void:
	# Only a node that can be paused hears that the game has been resumed.
	process_mode = PROCESS_MODE_PAUSABLE
	_take = AuteurNativeTake.create({seconds = INF if keep_session else memory, actors = max_actors})
	if _take == null:
		_complain("cannot record: " + AuteurNative.error())
		return
	_stage = AuteurStage.of(self)
	_stage.stepped.connect(_on_stepped)
	get_tree().node_added.connect(_on_node_added)
	_enlist_all.call_deferred()


func _exit_tree() -> void:
	stop()
	if _take != null:
		get_tree().node_added.disconnect(_on_node_added)
		if is_instance_valid(_stage):
			_stage.stepped.disconnect(_on_stepped)
	_take = null
	_puppets.clear()
	_tracked.clear()


func _notification(what: int) -> void:
	if what == NOTIFICATION_UNPAUSED and is_playing():
		_was_paused = false
		stop()


func _enlist_all() -> void:
	if _take == null:
		return
	for prop: Variant in props:
		if is_instance_valid(prop):
			track(prop)
	for character: Node in get_tree().root.find_children("*", "CharacterBody3D", true, false):
		_enlist(character.get_instance_id())


func _on_node_added(node: Node) -> void:
	if node is CharacterBody3D:
		_enlist.call_deferred(node.get_instance_id())


func _enlist(id: int) -> void:
	var character: Node3D = instance_from_id(id) as Node3D
	if record_characters and _take != null and character != null and character.is_inside_tree():
		if character.get_world_3d() == get_viewport().find_world_3d():
			_stage.actor_for(character)


func _on_stepped(delta: float) -> void:
	if delta > 0.0:
		_record()
	# A pause that comes once the game has gone on is a menu, behind which nobody would see the replay.
	_has_gone_on = _has_gone_on or delta > 0.0
	if _has_gone_on and get_tree().paused:
		return
	# A game that has stopped its own clock would never reach the end of the aftermath.
	if _phase == _Phase.WAITING and (_stage.time >= _request.to or delta == 0.0):
		_start_cutting()
	if _phase == _Phase.CUTTING:
		_cut()


func _record(forced: bool = false) -> void:
	if not _take.record(_stage.core) and not _is_overfull:
		_is_overfull = true
		_complain("cannot record every actor, so raise Max Actors: " + AuteurNative.error())
	if _stage.time - _sampled < _SAMPLE_TIME * 0.99 and not forced:
		return
	_sampled = _stage.time
	for actor: AuteurActor in _stage.actors:
		track(actor.body)
	for puppet: _Puppet in _puppets:
		puppet.record(_sampled)
	if _phase != _Phase.IDLE:
		return
	for index: int in range(_puppets.size() - 1, -1, -1):
		if not _puppets[index].forget_before(_sampled - memory):
			_puppets.remove_at(index)


# A second death during a kill cam is part of the game and no mistake, so it is passed over in silence.
func _is_free() -> bool:
	if _take == null:
		_complain("the node must be in the tree, recording, before it can replay")
	return _take != null and _phase == _Phase.IDLE and not _stage.held


func _recorded(node: Node3D) -> AuteurActor:
	var actor: AuteurActor = _stage.actor_for(node)
	if actor == null or not _take.contains(actor.id):
		_complain("%s has not been recorded. It must be in the tree, and be an actor beforehand" % node)
		return null
	return actor


func _begin(from: float, to: float, subject: int) -> Signal:
	_request = {
		from = from, to = to, subject = subject, slow_motion = slow_motion, second_angle = second_angle,
		max_queries = _QUERIES_IN_ALL,
	}
	_screen = host if is_instance_valid(host) else AuteurHost.of(self)
	_phase = _Phase.WAITING
	_has_gone_on = false
	_outcome = _Outcome.new()
	return _outcome.decided


func _start_cutting() -> void:
	_record(true)
	_request.from = maxf(maxf(_request.from, _take.start()), _stage.time - memory) + _SAMPLE_TIME
	_request.to = minf(_request.to, _take.end())
	_editor = AuteurNativeEditor.create()
	_phase = _Phase.CUTTING
	if _has_screen() and not _editor.begin(_take, _request, _native_style()):
		_fail("cannot cut the replay")


func _cut() -> void:
	if not _has_screen():
		return
	if not _editor.advance(_screen.world, _QUERIES_A_STEP):
		_fail("cannot cut the replay")
	elif _editor.finished():
		_play()


func _play() -> void:
	_director = AuteurNativeReplay.create(_native_style())
	if not _director.play(_editor):
		_fail("cannot play the replay")
		return
	if _stage.held:
		stop()
		return
	_camera = AuteurNativeCamera.create()
	_camera.set_comfort(_screen.core.comfort())
	_was_paused = get_tree().paused
	_stage.held = true
	get_tree().paused = true
	_phase = _Phase.PLAYING
	_since_jump = 0.0
	for puppet: _Puppet in _puppets:
		puppet.borrow(self, _stage.threaded)
	_screen.takeover = _show
	_screen.tree_exiting.connect(stop)
	started.emit()


func _show(delta: float) -> void:
	if _director.finished():
		# The last frame stays up until the end of this one, so that the game is put back outside the host's update.
		_finish_this.call_deferred(_outcome)
		return
	var is_first: bool = _since_jump == 0.0 and _director.time() == 0.0
	if not (_director.advance(delta) and _camera.update_replay(_screen.world, _director)):
		_fail("cannot film the replay")
		return
	var jumps: bool = _director.jumped() and not is_first
	_since_jump = delta if jumps else _since_jump + delta
	moment = _director.moment()
	speed = _director.speed()
	for puppet: _Puppet in _puppets:
		puppet.pose(moment, jumps or is_first)
	var screen: AuteurHost = _screen
	screen.show_view(_camera)
	_Transition.of(screen).darken(1.0 - _since_jump / _DIP_TIME)
	if _camera.cut() != AuteurNative.CUT_NONE:
		screen.cut.emit()
	if jumps:
		jumped.emit()


func _finish_this(outcome: _Outcome) -> void:
	if outcome == _outcome:
		_finish(true)


func _finish(completed: bool) -> void:
	if _phase == _Phase.IDLE:
		return
	var was_playing: bool = is_playing()
	_phase = _Phase.IDLE
	if was_playing:
		for puppet: _Puppet in _puppets:
			puppet.put_back()
		if is_instance_valid(_stage):
			_stage.held = false
		_screen.tree_exiting.disconnect(stop)
		_Transition.of(_screen).darken(0.0)
		_screen.end_takeover()
		if get_tree().paused != _was_paused:
			get_tree().paused = _was_paused
	speed = 1.0
	_editor = null
	_director = null
	_outcome.decide(completed)
	_outcome = null
	finished.emit.call_deferred(completed)


func _has_screen() -> bool:
	if not is_instance_valid(_screen) or _screen._viewport == null:
		stop()
	return _phase != _Phase.IDLE


func _native_style() -> AuteurNativeStyle:
	var made: AuteurNativeStyle = AuteurNativeStyle.create()
	if style != null:
		made.copy_from(style.core)
	var lens: Dictionary = made.lens()
	lens.aspect = _screen.aspect
	made.set_lens(lens)
	return made


func _write(path: String, text: String) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	return OK if file.store_string(text) else ERR_FILE_CANT_WRITE


func _fail(what: String) -> void:
	_complain("%s: %s" % [what, AuteurNative.error()])
	stop()


func _complain(why: String) -> void:
	push_error("%s: %s" % [get_path() if is_inside_tree() else name, why])
