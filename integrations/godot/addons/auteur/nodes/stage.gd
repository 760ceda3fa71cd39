@tool
@icon("../icons/stage.svg")
class_name AuteurStage
extends Node
## Keeps the actors and the clock of one [World3D], and updates its hosts once the game has moved.
##
## Do not add one to a scene. [method of] makes it when it is first needed.

## Emitted after the actors are placed and before the cameras update. [param delta] is in game seconds.
signal stepped(delta: float)
## Emitted when an actor is freed. Its id names nothing from then on.
signal actor_removed(id: int)
## Emitted when an [AuteurHint] enters, leaves or changes.
signal hint_changed(hint: Node3D, only_moved: bool)

# The stage runs after every node of the game, so that it sees where they are drawn.
const _LAST: int = 1 << 20
const _HABIT_FRAMES: int = 30
const _Measure = preload("measure.gd")

static var _stages: Dictionary[int, int] = {}  # From a world's instance id to its stage's.

## The native stage.
var core: AuteurNativeStage = AuteurNativeStage.create()
## The game seconds that have passed on this stage.
var time: float = 0.0
## The actors that are in the tree.
var actors: Array[AuteurActor] = []
## The hints that are in the tree.
var hints: Array[Node3D] = []
## Whether physics has a thread of its own. Cameras then update in the physics step, where they may query it.
var threaded: bool = ProjectSettings.get_setting_with_override(&"physics/3d/run_on_separate_thread")
## Whether a replay has borrowed the actors' nodes. The clock stops meanwhile, and their moves are ignored.
var held: bool = false
## How many conversations are under way. They are cut by the stage's clock, so it keeps real time in a pause or slow motion.
var conversations: int = 0

var _world_id: int = 0
var _tree: SceneTree
var _hosts: Array[AuteurHost] = []
var _by_body: Dictionary[Node3D, AuteurActor] = {}
var _own_bodies: Dictionary[Node3D, Array] = {}
var _characters: Dictionary[Node, RID] = {}
var _bodies_changed: bool = true
var _watched: int = 0
var _last_usec: int = 0
var _last_time_scale: float = Engine.time_scale
var _last_real: float = 1.0 / 60.0

# Without interpolation, a body that moves in physics ticks is drawn in jerks. A camera that glided would make it
# shudder on screen, so the clock then moves in the same jerks. `_lead` is the body whose way of moving decides that.
var _lead: Node3D
var _lead_place: Vector3
var _keeps_to_ticks: bool = false
var _frames_moved: int = 0
var _frames_unmoved: int = 0
var _ticked_game: float = 0.0
var _ticks: int = 0


## The stage of the world that a node is in. The node must be in the tree.
static func of(node: Node) -> AuteurStage:
	if node == null or not node.is_inside_tree():
		push_error("AuteurStage.of: %s is not in the tree" % node)
		return null
	var world_id: int = node.get_viewport().find_world_3d().get_instance_id()
	var stage: AuteurStage = instance_from_id(_stages.get(world_id, 0)) as AuteurStage
	if stage == null:
		stage = AuteurStage.new()
		stage.name = "AuteurStage"
		stage._open(world_id, node.get_tree())
		_stages[world_id] = stage.get_instance_id()
		_adopt(node.get_tree().root, stage)
	return stage


## The actor that stands for a node. One is added if the node has none. Returns null if the node is not in the tree.
func actor_for(node: Node3D) -> AuteurActor:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return null
	if node is AuteurActor:
		node = node.get_parent() as Node3D
	if node in _by_body:
		return _by_body[node]
	if _world_id != 0 and node.get_world_3d().get_instance_id() != _world_id:
		push_error("%s: this node is in another World3D than the camera that is to film it" % node.get_path())
		return null
	for child: Node in node.get_children(true):
		if child is AuteurActor:
			(child as AuteurActor)._join(self, node)
			return child as AuteurActor
	var actor: AuteurActor = AuteurActor.new()
	actor.name = "AuteurActor"
	actor._join(self, node)
	_adopt(node, actor)
	return actor


## Tells the live director and replays that [param subject] does something, such as "say" or "attack", starting now.
## [param importance] is from 0 to 1. Returns the event's id, or 0 if it was refused.
func announce(action: String, subject: Node3D, targets: Array = [], duration: float = 1.0, importance: float = 0.5) -> int:
	var ids: Array[int] = []
	for node: Variant in [subject] + targets:
		var actor: AuteurActor = actor_for(node) if is_instance_valid(node) and node is Node3D else null
		if actor == null:
			push_error('AuteurStage: cannot announce "%s", since %s is not a Node3D in the tree' % [action, node])
			return 0
		ids.append(actor.id)
	var event: int = core.announce({
		action = action, subject = ids[0], targets = ids.slice(1),
		start = time, end = time + duration, importance = importance,
	})
	if event == 0:
		push_error('%s: cannot announce "%s": %s' % [subject.get_path(), action, AuteurNative.error()])
	return event


## The real seconds that the present frame lasts, given the [param delta] of [method Node._process].
func real_seconds(delta: float) -> float:
	var time_scale: float = Engine.get_time_scale()
	if time_scale != _last_time_scale:
		return _last_real  # There is no telling which of the two scales this frame's delta was made with.
	if time_scale > 0.0:
		return delta / time_scale
	return minf((Time.get_ticks_usec() - _last_usec) / 1e6, 0.1)


# A parent takes no children while its own are entering the tree, which is when most of ours are made.
static func _adopt(parent: Node, child: Node) -> void:
	_adopt_now.call_deferred(parent.get_instance_id(), child.get_instance_id())


static func _adopt_now(parent_id: int, child_id: int) -> void:
	var parent: Node = instance_from_id(parent_id) as Node
	var child: Node = instance_from_id(child_id) as Node
	if child != null and parent != null:
		parent.add_child(child, true, INTERNAL_MODE_BACK)
	elif child != null:
		child.free()


func _open(world_id: int, tree: SceneTree) -> void:
	_world_id = world_id
	_tree = tree
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = _LAST
	process_physics_priority = _LAST
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	for character: Node in tree.root.find_children("*", "CharacterBody3D", true, false):
		if character.is_inside_tree():
			_on_node_added(character)


func _ready() -> void:
	set_process(_tree != null)
	set_physics_process(_tree != null)
	if _tree == null and not Engine.is_editor_hint():
		push_error("%s: remove this node, and call AuteurStage.of(node) for the stage" % get_path())


# What runs in each frame calls the getters and setters of Godot, since a property is looked up by name at each use.
func _physics_process(delta: float) -> void:
	_ticks += 1
	_ticked_game += delta
	if _lead != null and _lead.get_global_position() != _lead_place:
		_lead_place = _lead.get_global_position()
		_keeps_to_ticks = true
	if threaded:
		_step(0.0 if _tree.is_paused() else delta, 1.0 / Engine.get_physics_ticks_per_second(), false, 0.0)


func _process(delta: float) -> void:
	var real: float = real_seconds(delta)
	_last_usec = Time.get_ticks_usec()
	_last_time_scale = Engine.get_time_scale()
	_last_real = real
	if threaded:
		_lead_moves_in_ticks()
		for host: AuteurHost in _hosts:
			host._show_between_ticks()
	elif _tree.is_paused():
		_step(0.0, real, _tree.is_physics_interpolation_enabled(), real)
	elif _tree.is_physics_interpolation_enabled():
		_step(delta, real, true, real)
	elif _lead_moves_in_ticks():
		_step(_ticked_game, float(_ticks) / Engine.get_physics_ticks_per_second(), false, real)
	else:
		_step(delta, real, false, real)
	_ticks = 0
	_ticked_game = 0.0


# A tween moves its node after the stage has run, so on a frame with a tick its move looks like the tick's. Such a frame
# therefore counts for little. One move outside a tick is taken for a teleport, and not for a change of habit.
func _lead_moves_in_ticks() -> bool:
	if _lead == null:
		return false
	var place: Vector3 = _lead.get_global_position()
	if place != _lead_place:
		_lead_place = place
		_frames_moved += 1
		_frames_unmoved = 0
	elif _frames_moved > 0:
		_frames_unmoved += 1
		if _ticks == 0 or _frames_unmoved > _HABIT_FRAMES:
			_frames_moved = 0
	if _frames_moved > 1:
		_keeps_to_ticks = false
	return _keeps_to_ticks


func _step(game: float, real: float, interpolated: bool, frame: float) -> void:
	if real > 0.0 and not held:
		if conversations > 0:
			game = maxf(game, real)
		core.advance(game)
		time += game
		if not actors.is_empty():
			_watched = (_watched + 1) % maxi(actors.size(), 4)
			if _watched < actors.size():
				actors[_watched]._watch_colliders()
		elif not is_instance_id_valid(_world_id):
			_stages.erase(_world_id)
			queue_free()
		for actor: AuteurActor in actors:
			actor._place(game, interpolated)
		stepped.emit(game)
	if _bodies_changed:
		_bodies_changed = false
		for host: AuteurHost in _hosts:
			host._exclude_bodies()
	for host: AuteurHost in _hosts:
		host._update(game, real, real if threaded else frame)


# This says whether the lead is drawn in a new place in every frame, and not only after a tick.
func _lead_glides() -> bool:
	return _tree.physics_interpolation or _frames_moved > 1


func _follow_pace_of(body: Node3D) -> void:
	if body != _lead and body in _by_body:
		_lead = body
		_lead_place = body.global_position
		_keeps_to_ticks = false
		_frames_moved = 0


func _admit(actor: AuteurActor) -> void:
	var other: AuteurActor = _by_body.get(actor.body)
	if other != null:
		# An actor that the game adds takes the place of the one that a rig made.
		_by_body[actor.body] = actor
		other._leave()
		other.queue_free()
	_by_body[actor.body] = actor
	actors.append(actor)
	_bodies_changed = true
	for host: AuteurHost in _hosts:
		host._rigs_changed = true


func _dismiss(actor: AuteurActor) -> void:
	if actor not in actors:
		return
	actors.erase(actor)
	core.withdraw(actor.id)
	if _by_body.get(actor.body) == actor:
		_by_body.erase(actor.body)
		_own_bodies.erase(actor.body)
	if _lead == actor.body:
		_lead = null
	_bodies_changed = true


# These are the colliders that are no part of the level: the actors' own, and with `characters` every CharacterBody3D.
func _bodies_to_exclude(characters: bool) -> Array[RID]:
	var bodies: Array[RID] = []
	if characters:
		bodies.assign(_characters.values())
	for actor: AuteurActor in actors:
		if actor.body not in _own_bodies:
			_own_bodies[actor.body] = _Measure.own_bodies(actor.body)
		bodies.append_array(_own_bodies[actor.body])
	return bodies


func _on_node_added(node: Node) -> void:
	if not node is PhysicsBody3D:
		return
	if node is CharacterBody3D:
		_characters[node] = (node as CharacterBody3D).get_rid()
		_bodies_changed = true
	_forget_carriers_of(node)


func _on_node_removed(node: Node) -> void:
	if node is PhysicsBody3D:
		_characters.erase(node)
		_forget_carriers_of(node)


func _forget_carriers_of(node: Node) -> void:
	while node != null:
		if node is Node3D and _own_bodies.erase(node):
			_bodies_changed = true
		node = node.get_parent()
