@tool
@icon("../icons/overlay.svg")
@abstract
class_name AuteurEffect
extends Node
## Something that follows a host's view. Put it under an [AuteurHost], or under a rig to follow that rig's host.

## Whether the effect is shown. Turning it off undoes all that it changed.
@export var enabled := true:
	set(value):
		enabled = value
		if not enabled:
			_restore()

## The host whose view the effect follows, while the game runs.
var host: AuteurHost


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_TREE:
		# A host or a rig finds its camera only once its children are in the tree.
		_join.call_deferred()
	elif what == NOTIFICATION_EXIT_TREE:
		_leave()


## The real seconds that the present step lasts, whatever the game's time scale is.
func real_delta() -> float:
	if Engine.is_in_physics_frame() or Engine.time_scale <= 0.0:
		return 1.0 / Engine.physics_ticks_per_second
	return get_process_delta_time() / Engine.time_scale


## Brings the effect up to date with the view that the host has just shown.
@abstract func _follow(core: AuteurNativeCamera) -> void


## Undoes all that the effect changed.
@abstract func _restore() -> void


func _join() -> void:
	if not is_inside_tree() or host != null:
		return
	var rig := get_parent() as AuteurRig
	host = get_parent() as AuteurHost if rig == null else rig.host
	if host == null:
		host = AuteurHost.of(self)
	host.updated.connect(_on_updated)
	host.tree_exiting.connect(_restore)


func _leave() -> void:
	if is_instance_valid(host):
		host.updated.disconnect(_on_updated)
		host.tree_exiting.disconnect(_restore)
	host = null
	_restore()


func _process(_delta: float) -> void:
	if Engine.is_editor_hint():
		return
	var rig := get_parent() as AuteurRig
	if rig != null and rig.host != null and rig.host != host:
		_leave()
		_join()
	# A host that has no rig to film sends no updates, and its last view no longer holds.
	if is_instance_valid(host) and host.rig_on_air == null and not host.takeover.is_valid():
		_restore()


func _on_updated() -> void:
	if enabled:
		_follow(host.shown)
