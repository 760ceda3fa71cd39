@tool
@icon("../icons/hint.svg")
class_name AuteurHint
extends Node3D
## Marks something that the player should notice. An orbit, a follow or an assist rig turns to show it.
##
## The camera gives the view back when the player turns it, or walks away.

## Whether the hint counts. Turning it on offers it to the player afresh.
@export var enabled: bool = true:
	set(value):
		enabled = value
		_offer()
## The radius of a sphere round the thing to notice. What is inside the sphere does not count as hiding it.
@export_range(0.01, 10.0, 0.01, "or_greater", "suffix:m") var radius: float = 1.0:
	set(value):
		radius = value
		_offer()
## How near the subject must come for the hint to count.
@export_range(0.01, 50.0, 0.01, "or_greater", "suffix:m") var influence: float = 10.0:
	set(value):
		influence = value
		_offer()
## How much the hint matters, from 0 to 1.
@export_range(0.0, 1.0, 0.01) var contribution: float = 1.0:
	set(value):
		contribution = value
		_offer()
## The contribution that is lost each second, from when the subject first comes upon the hint.
@export_range(0.0, 1.0, 0.01, "suffix:/s") var decay: float = 0.0:
	set(value):
		decay = value
		_offer()
## Whether the hint counts while a wall hides it from the subject.
@export var through_walls: bool = false:
	set(value):
		through_walls = value
		_offer()
## Whether the camera goes round what hides the hint, and gives the hint up if it cannot.
@export var must_be_visible: bool = true:
	set(value):
		must_be_visible = value
		_offer()

var _stage: AuteurStage


## Whether any camera is leaning toward this hint now.
func is_showing() -> bool:
	if _stage == null:
		return false
	for host: AuteurHost in _stage._hosts:
		var rig: AuteurSubjectRig = host.rig_on_air as AuteurSubjectRig
		if rig != null and self in rig._hint_ids and rig._hints.showing(rig._hint_ids[self]):
			return true
	return false


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_stage = AuteurStage.of(self)
			set_notify_transform(true)
			_offer()
		NOTIFICATION_EXIT_TREE:
			_list(false)
			_stage = null
		NOTIFICATION_TRANSFORM_CHANGED:
			if _stage != null and enabled:
				_stage.hint_changed.emit(self, true)


func _offer() -> void:
	update_gizmos()
	_list(enabled)


func _list(listed: bool) -> void:
	if not is_instance_valid(_stage):
		return
	_stage.hints.erase(self)
	if listed:
		_stage.hints.append(self)
	_stage.hint_changed.emit(self, false)


func _describe() -> Dictionary:
	return {
		position = global_position, radius = radius, influence = influence, contribution = contribution, decay = decay,
		through_walls = through_walls, must_be_visible = must_be_visible,
	}
