extends SubViewport
## One camera's film of one bot of a match, in a world of its own.

const BotPath := preload("bot_path.gd")
const STEP := 1.0 / BotPath.RATE
const HEIGHT := 1.75
const ARM_LENGTH := 4.0
const ARM_ELEVATION := 15.0
## The time constant, in seconds, with which the arm and the simulated player turn to look the way that the bot faces.
const YAW_LAG := 0.25

## The microseconds of each update in which the bot was present.
var times: PackedInt32Array = []
## The physics queries of all the updates.
var queries := 0
## The camera's track, as the lines of a file.
var track: PackedStringArray = ["time,x,y,z,qx,qy,qz,qw,fov_y,cut"]

var _bots: Dictionary[BotPath, CharacterBody3D] = {}
var _camera := Camera3D.new()
var _arm: SpringArm3D
var _host: AuteurHost
var _rig: AuteurRig
var _yaw := 0.0


func _init(level: Array[Shape3D], paths: Array) -> void:
	size = Vector2i(1920, 1080)
	own_world_3d = true
	for shape in level:
		add_child(_with_collider(StaticBody3D.new(), shape, 0.0))
	var capsule := CapsuleShape3D.new()
	capsule.height = HEIGHT
	capsule.radius = 0.25
	for path: BotPath in paths:
		_bots[path] = _with_collider(CharacterBody3D.new(), capsule, HEIGHT / 2)
		_bots[path].transform = path.places[0]
		add_child(_bots[path])


## Plays the match. The camera is "arm", "follow" or "player".
func film(camera: String, hero: BotPath) -> void:
	if camera == "arm":
		_add_arm()
	else:
		_add_rig(AuteurFollow.new() if camera == "follow" else AuteurOrbit.new(), _bots[hero])
	await get_tree().process_frame
	# The updates are called from here, so that they can be timed.
	if _host != null:
		_host.stage.set_process(false)
		_host.stage.set_physics_process(false)
	for frame in hero.places.size():
		await get_tree().physics_frame
		_move_bots(frame)
		var present: bool = hero.places[frame] != null
		var jumped := frame in hero.jumps
		var turn := 0.0
		if present:
			turn = angle_difference(_yaw, _bots[hero].rotation.y) * (1.0 if jumped else 1 - exp(-STEP / YAW_LAG))
			_yaw += turn
		var time := _update_arm(_bots[hero]) if _arm != null else _update_rig(turn, jumped)
		if present:
			times.append(time)
		_note(frame, jumped if _arm != null else _host.core.cut() != AuteurNative.CUT_NONE)
	for bot: Node in _bots.values():
		bot.queue_free()


static func _with_collider(body: PhysicsBody3D, shape: Shape3D, height: float) -> PhysicsBody3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position.y = height
	body.add_child(collider)
	return body


func _add_arm() -> void:
	var ball := SphereShape3D.new()
	ball.radius = 0.2
	_arm = SpringArm3D.new()
	_arm.shape = ball
	_arm.spring_length = ARM_LENGTH
	for bot: CharacterBody3D in _bots.values():
		_arm.add_excluded_object(bot.get_rid())
	_camera.fov = 60
	_arm.add_child(_camera)
	add_child(_arm)
	_arm.set_physics_process_internal(false)


func _add_rig(rig: AuteurRig, subject: Node3D) -> void:
	_host = AuteurHost.new()
	_camera.add_child(_host)
	add_child(_camera)
	_rig = rig
	rig.set(&"subject", subject)
	if rig is AuteurOrbit:
		rig.set(&"orbit_distance", ARM_LENGTH)
		rig.set(&"orbit_elevation", ARM_ELEVATION)
		rig.set(&"orbit_recentre", false)
		_host.moving = true
	add_child(rig)


func _move_bots(frame: int) -> void:
	for path in _bots:
		var bot := _bots[path]
		if path.places[frame] != null:
			bot.transform = path.places[frame]
			if not bot.is_inside_tree():
				add_child(bot)
		elif bot.is_inside_tree():
			remove_child(bot)


func _update_arm(hero: Node3D) -> int:
	_arm.position = hero.position + Vector3.UP * 0.8 * HEIGHT
	_arm.rotation = Vector3(-deg_to_rad(ARM_ELEVATION), _yaw, 0)
	var start := Time.get_ticks_usec()
	_arm.notification(NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
	return Time.get_ticks_usec() - start


func _update_rig(turn: float, jumped: bool) -> int:
	var stage := _host.stage
	if jumped:
		stage.actor_for(_rig.get(&"subject")).teleport()
	if _rig is AuteurOrbit and jumped:
		(_rig.director as AuteurNativeOrbit).set_yaw(stage.core, rad_to_deg(_yaw))
	elif _rig is AuteurOrbit:
		_host.look(-rad_to_deg(turn), 0.0)
	var start := Time.get_ticks_usec()
	stage._physics_process(STEP)
	stage._process(STEP)
	var time := Time.get_ticks_usec() - start
	queries += _host.core.queries()
	return time


func _note(frame: int, cut: bool) -> void:
	var eye := _camera.global_position
	var turn := _camera.global_basis.get_rotation_quaternion()
	track.append("%.6f,%.6f,%.6f,%.6f,%.7f,%.7f,%.7f,%.7f,%.5f,%d"
			% [frame * STEP, eye.x, eye.y, eye.z, turn.x, turn.y, turn.z, turn.w, _camera.fov, int(cut)])
