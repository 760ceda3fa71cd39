@tool
@icon("../icons/adaptive.svg")
class_name AuteurAdaptive
extends Node
## Eases its parent rig toward the way of looking that suits this player, from a model that [code]auteur learn[/code] made.
##
## Make it the child of an orbit, a follow or an assist rig. It gives way when the player moves the camera.

## The model's file. Add it to the export's filter for files that are not resources.
@export_file("*.toml") var model_file: String = "":
	set(value):
		model_file = value
		_model = null
		_rebuild_rig()
## How far the shot is changed, from 0, not at all, to 1, the whole way. Let the player set this.
@export_range(0.0, 1.0, 0.01) var strength: float = 0.0:
	set(value):
		strength = value
		if _core != null:
			_check(_core.set_strength(strength))

var _core: AuteurNativeAdaptive
var _model: AuteurNativeModel
var _rig: AuteurRig
var _area: String = ""
var _kinds: Dictionary[int, String] = {}  # By the instance ids of the nodes.
var _saved: PackedByteArray = []


## Says that the player has entered a kind of area, such as "fight". An empty name is none.
func enter(area: String) -> void:
	_area = area
	if _core != null:
		_check(_core.enter(_rig.stage.core, area))


## Adds to one of the model's play statistics, such as "jumps".
func count(statistic: String, amount: float = 1.0) -> void:
	if _core != null:
		_check(_core.count(statistic, amount))


## Says what kind of object a node is, such as "enemy".
func set_kind(node: Node3D, kind: String) -> void:
	if node == null or not node.is_inside_tree():
		push_error("%s: only a node that is in the tree can be given a kind" % get_path())
		return
	_kinds[node.get_instance_id()] = kind
	if _core != null:
		_check(_core.set_kind(_rig.stage.core, _rig.stage.actor_for(node).id, kind))


## The name of the behaviour that is foreseen for the present area. It is empty in an area that the model lacks.
func behaviour() -> String:
	return _core.behaviour() if _core != null else ""


## What has been learned of the player, for a saved game.
func save() -> PackedByteArray:
	return _core.save() if _core != null else _saved


## Takes back what [method save] gave. It counts from the next area that is entered.
func restore(bytes: PackedByteArray) -> void:
	_saved = bytes
	if _core != null:
		_check(_core.restore(bytes))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED or what == NOTIFICATION_UNPARENTED:
		_rebuild_rig()
	elif what == NOTIFICATION_READY and not Engine.is_editor_hint():
		for warning: String in _get_configuration_warnings():
			push_error("%s: %s" % [get_path(), warning])


func _get_configuration_warnings() -> PackedStringArray:
	var rig: AuteurSubjectRig = get_parent() as AuteurSubjectRig
	if rig == null or not rig._takes_hints():
		return ["Make this node the child of an orbit, a follow or an assist rig."]
	return ["Set Model File to a model that `auteur learn` made."] if model_file.is_empty() else []


func _rebuild_rig() -> void:
	update_configuration_warnings()
	var rig: AuteurRig = get_parent() as AuteurRig
	if rig != null and rig.director != null:
		rig.rebuild.call_deferred()


func _wrap(base: AuteurNativeDirector, rig: AuteurRig) -> AuteurNativeDirector:
	if _model == null and not _read_model():
		return base
	var bytes: PackedByteArray = save()
	_rig = rig
	_core = AuteurNativeAdaptive.create(base, _model)
	_check(_core.set_strength(strength))
	if not bytes.is_empty():
		restore(bytes)
	for node_id: int in _kinds:
		var node: Node3D = instance_from_id(node_id) as Node3D
		if node != null and node.is_inside_tree():
			set_kind(node, _kinds[node_id])
	enter(_area)
	return _core


func _read_model() -> bool:
	if model_file.is_empty():
		return false
	var file: FileAccess = FileAccess.open(model_file, FileAccess.READ)
	if file == null:
		push_error('%s: cannot read "%s": %s' % [get_path(), model_file, error_string(FileAccess.get_open_error())])
		return false
	var model: AuteurNativeModel = AuteurNativeModel.create()
	_model = model if _check(model.read(file.get_as_text(), model_file)) else null
	return _model != null


func _check(done: bool) -> bool:
	if not done:
		push_error("%s: %s" % [get_path(), AuteurNative.error()])
	return done
