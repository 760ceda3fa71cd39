@tool
@icon("../icons/shake.svg")
class_name AuteurShake
extends Node3D
## A blow that shakes every camera near it, and dies away. The shake never moves a camera into a wall.

## How far a camera turns at first.
@export_range(0.0, 20.0, 0.01, "suffix:°") var degrees: float = 1.0
## How far a camera moves at first.
@export_range(0.0, 1.0, 0.001, "suffix:m") var metres: float = 0.04
## How long the shake lasts, in real time.
@export_range(0.01, 60.0, 0.01, "exp", "suffix:s") var seconds: float = 0.5
## How many times a camera shakes each second.
@export_range(0.1, 60.0, 0.1, "suffix:Hz") var frequency: float = 9.0
## The distance from this node at which nothing is left of the shake. At 0 it is as strong everywhere.
@export_range(0.0, 100.0, 0.1, "or_greater", "suffix:m") var reach: float = 20.0
## Whether the blow falls as soon as the node is ready, as for an explosion.
@export var autoplay: bool = false


## Shakes the cameras. [param strength] multiplies how far they turn and move, up to 20 degrees and 1 m.
func shake(strength: float = 1.0) -> void:
	var stage: AuteurStage = AuteurStage.of(self)
	if stage == null:
		return
	var impulse: Dictionary = {
		degrees = minf(degrees * strength, 20.0), metres = minf(metres * strength, 1.0),
		seconds = seconds, frequency = frequency,
	}
	if reach != 0.0:
		impulse.source = global_position
		impulse.range = reach
	for host: AuteurHost in stage._hosts:
		if not host.core.shake(impulse):
			push_error("%s: %s" % [get_path(), AuteurNative.error()])
			return


func _ready() -> void:
	# The game usually places an explosion just after it adds it.
	if autoplay and not Engine.is_editor_hint():
		shake.call_deferred()
