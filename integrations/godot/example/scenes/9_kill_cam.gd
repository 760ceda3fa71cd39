extends Node3D
## Red and Blue fight by themselves. The live rig films them, and every third hit is a kill, which is shown again.

const BOLT: PackedScene = preload("res://parts/bolt.tscn")

var _hits: int = 0

@onready var live: AuteurLive = $Live
@onready var replay: AuteurReplay = $Replay
@onready var banner: Label = $Subtitle
@onready var trigger: Timer = $Trigger
@onready var fighters: Array[Person] = [$Red, $Blue]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"replay"):
		replay.instant_replay(5.0)
	elif event.is_action_pressed(&"save") and replay.save("user://session") == OK:
		banner.text = "Saved in " + ProjectSettings.globalize_path("user://session")


func _on_trigger_timeout() -> void:
	fighters.reverse()
	var shooter: Person = fighters[0]
	var target: Person = fighters[1]
	var flight: float = shooter.position.distance_to(target.position) / 16.0
	var bolt: Area3D = BOLT.instantiate()
	bolt.look_at_from_position(shooter.position + Vector3.UP * 1.2, target.position + target.velocity * flight + Vector3.UP * 1.2)
	bolt.body_entered.connect(_on_bolt_hit.bind(bolt, shooter))
	add_child(bolt)
	replay.track(bolt)
	live.announce("shoot", shooter, [target], 1.0, 0.6)


func _on_bolt_hit(body: Node3D, bolt: Area3D, shooter: Person) -> void:
	if body == shooter:
		return
	bolt.queue_free()
	if body is not Person:
		return
	_hits += 1
	if _hits % 3 == 0:
		_kill(body as Person, shooter)


func _kill(victim: Person, killer: Person) -> void:
	var figure: Node3D = victim.get_node(^"Figure")
	var speed: float = victim.speed
	trigger.stop()
	victim.speed = 0.0
	create_tween().tween_property(figure, ^"rotation:x", 1.45, 0.5).set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)

	await replay.kill_cam(victim, killer)

	# The wait also ends when the player leaves for another scene.
	if is_inside_tree():
		figure.rotation.x = 0.0
		victim.speed = speed
		trigger.start()


func _on_replay_started() -> void:
	banner.text = "REPLAY"


func _on_replay_finished(_completed: bool) -> void:
	banner.text = ""
