@tool
@abstract
class_name AuteurSubjectRig
extends AuteurRig
## A rig that films one leading subject.

const _OneSided = preload("one_sided.gd")
const _ADVICE: String = "Set Subject, or make the rig the child of a body."

## Who or what the rig films. By default it is the body that the rig is under or, failing that, the subject of the
## [AuteurPlayerCamera].
@export var subject: Node3D:
	set(value):
		subject = value
		_has_named_subject = value != null
		rebuild()

var _has_named_subject: bool = false
var _has_explained: bool = false
var _hints: AuteurNativeHints
var _hint_ids: Dictionary[Node3D, int] = {}


## The node that the rig films: [member subject], or the one that stands in for it. It is null if there is none.
func lead() -> Node3D:
	if _has_named_subject:
		return subject if is_instance_valid(subject) else null
	var above: Node = get_parent()
	while above is Node3D:
		if above is CharacterBody3D or above is RigidBody3D or above.get_children().any(_is_actor):
			return above as Node3D
		above = above.get_parent()
	return _host.hero if _host != null and is_instance_valid(_host.hero) else null


## The nodes that the rig films. The first leads.
func subjects() -> Array[Node3D]:
	var nodes: Array[Node3D] = []
	if lead() != null:
		nodes.append(lead())
	return nodes


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	var scene: Node = owner if owner != null else self
	if _needs_subject() and lead() == null and scene.find_children("*", "AuteurPlayerCamera", true, false).all(_is_self):
		warnings.append("This rig has no subject. " + _ADVICE)
	# A host gives this warning itself, for its own layers.
	if host == null and scene.find_children("*", "AuteurHost", true, false).is_empty():
		warnings.append_array(_OneSided.warnings(self, 1))
	return warnings


func _explain_wait() -> void:
	if not _has_named_subject and not _has_explained and lead() == null:
		push_warning("%s: this rig has no subject. %s" % [get_path(), _ADVICE])
	_has_explained = true


func _needs_subject() -> bool:
	return true


func _takes_hints() -> bool:
	return false


func _on_hero_changed() -> void:
	if not _has_named_subject and lead() == _host.hero:
		rebuild()


func _wrap(inner: AuteurNativeDirector) -> AuteurNativeDirector:
	_has_explained = true
	if not _takes_hints():
		return inner
	for child: Node in get_children():
		if child is AuteurAdaptive:
			inner = (child as AuteurAdaptive)._wrap(inner, self)
	_hints = AuteurNativeHints.create(inner, native_style)
	_hint_ids.clear()
	for hint: Node3D in stage.hints:
		_on_hint_changed(hint, false)
	if not stage.hint_changed.is_connected(_on_hint_changed):
		stage.hint_changed.connect(_on_hint_changed)
	return _hints


func _detach() -> void:
	if is_instance_valid(stage) and stage.hint_changed.is_connected(_on_hint_changed):
		stage.hint_changed.disconnect(_on_hint_changed)
	_hints = null
	_hint_ids.clear()
	super()


func _on_hint_changed(hint: Node3D, only_moved: bool) -> void:
	var id: int = _hint_ids.get(hint, 0)
	if hint not in stage.hints:
		_hints.remove(id)
		_hint_ids.erase(hint)
		return
	if id == 0:
		_hint_ids[hint] = _hints.add(stage.core, (hint as AuteurHint)._describe())
	elif only_moved:
		_hints.move(stage.core, id, hint.global_position)
	else:
		_hints.revise(stage.core, id, (hint as AuteurHint)._describe())
	if not AuteurNative.error().is_empty():
		push_error("%s: %s" % [hint.get_path(), AuteurNative.error()])


func _is_actor(node: Node) -> bool:
	return node is AuteurActor


func _is_self(node: Node) -> bool:
	return node == self
