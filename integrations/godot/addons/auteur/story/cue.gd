@tool
@abstract
class_name AuteurCue
extends AuteurRig
## A rig that stays off air until the game calls on it, and then takes over from the game's usual cameras.

## The priority that a cue starts with. To interrupt one, give another rig this much or more.
const PRIORITY: int = 1000

const _Transition = preload("transition.gd")

## Nodes that can be called by their own names. A node that is already an actor need not be listed.
@export var cast: Array[Node3D] = []
## The seconds that the camera takes to travel here from the last rig. At 0 it cuts, which a dissolve or a fade needs.
@export_range(0.0, 10.0, 0.1, "or_greater", "suffix:s") var blend_in: float = 0.0:
	set(value):
		blend_in = value
		blend_time = value


func _init() -> void:
	active = false
	priority = PRIORITY
	blend_time = 0.0


# A scene saves only what differs from the base class's defaults, so these could not be set to those defaults.
func _validate_property(property: Dictionary) -> void:
	if property.name in ["active", "priority", "blend_time"]:
		property.usage = PROPERTY_USAGE_NONE


# A game that has no other rig gets its own camera back.
func _take_seat() -> void:
	var was_seated: bool = _seated != null
	super()
	if was_seated and _seated == null and _host != null:
		_host.release_camera()


# Returns whether the rig has a host. It may be called on before it is ready.
func _prepare() -> bool:
	_attach()
	if _host == null:
		_complain("the node and its host must be in the tree before it can film")
		return false
	_Transition.of(_host)
	for member: Variant in cast:
		if is_instance_valid(member):
			stage.actor_for(member)
	return true


# Each call that is misused is reported, unlike a refusal that would come again in every frame.
func _complain(why: String) -> void:
	_refusal = ""
	_report(why)
