extends "res://tests/scene_case.gd"

const MATRIX = true

var rig := AuteurPlayerCamera.new()
var body: Walker


func start() -> void:
	wall(Vector3(0, -0.5, 0), Vector3(400, 1, 400))
	body = hero(Vector3.ZERO, [rig])
	await frames(5)


func send(event: InputEvent, fields: Dictionary) -> void:
	for field: StringName in fields:
		event.set(field, fields[field])
	if event is InputEventJoypadMotion:
		Input.parse_input_event(event)
		Input.flush_buffered_events()
	else:
		get_viewport().push_input(event, true)


func test_one_node_gives_a_camera_behind_the_hero() -> void:
	await start()
	expect(rig.is_on_air(), "the rig is on air")
	expect_near(camera().global_position, Vector3(0, 1.44 + 4 * sin(deg_to_rad(15)), 4 * cos(deg_to_rad(15))), 0.01, "the place")
	expect_near(rig.direction(Vector2.UP), Vector3.FORWARD, 1e-4, "forward")
	rig.yaw = 90
	await frames(3)
	expect_near(rig.direction(Vector2.UP), Vector3.LEFT, 1e-4, "forward after a turn")


func test_the_mouse_turns_the_view_in_the_same_frame() -> void:
	Engine.physics_ticks_per_second = 23
	rig.mouse = AuteurPlayerCamera.Mouse.DRAG
	await start()
	await frames(5)
	send(InputEventMouseMotion.new(), {screen_relative = Vector2(50, 0)})
	send(InputEventMouseButton.new(), {button_index = MOUSE_BUTTON_RIGHT, pressed = true})
	await drawn()
	for frame in range(1, 30):
		send(InputEventMouseMotion.new(), {screen_relative = Vector2(20, 2)})
		await drawn()
		expect_near(camera_yaw(), -3.0 * frame, 0.01, "the yaw in frame %d" % frame)
		expect_near(camera().global_rotation_degrees.x, -15 - 0.3 * frame, 0.01, "the pitch in frame %d" % frame)


func test_a_running_hero_holds_still_on_screen_between_physics_ticks() -> void:
	Engine.physics_ticks_per_second = 23
	await start()
	var cuts := heard(rig.host.cut)
	body.pace = Vector3(6, 0, 0)
	await frames(120)
	await drawn()
	var last := on_screen(body)
	var worst := 0.0
	for frame in 60:
		await drawn()
		worst = maxf(worst, on_screen(body).distance_to(last))
		last = on_screen(body)
	expect_near(worst, 0.0, 0.001, "the greatest move on screen in a frame")
	expect(cuts.size() <= 1, "there are no cuts after the first frame")


func test_the_hero_holds_still_on_screen_during_a_steady_turn() -> void:
	Engine.physics_ticks_per_second = 20
	await start()
	var last := Vector2.ZERO
	var worst := 0.0
	for frame in 90:
		rig.host.look(2, 0)
		await drawn()
		if frame > 30:
			worst = maxf(worst, on_screen(body).distance_to(last))
		last = on_screen(body)
	expect_near(worst, 0.0, 0.003, "the greatest move on screen in a frame")


func test_turning_into_a_wall_between_ticks_neither_enters_it_nor_cuts() -> void:
	Engine.physics_ticks_per_second = 23
	wall(Vector3(-2, 2, 0), Vector3(1, 4, 40))
	await start()
	await frames(5)
	var cuts := heard(rig.host.cut)
	var least := INF
	for frame in 180:
		rig.host.look(3, 0)
		await drawn()
		least = minf(least, camera().global_position.x)
	expect(least > -1.45, "the camera stays out of the wall, at %f" % least)
	expect(cuts.is_empty(), "there were %d cuts" % cuts.size())


func test_the_stick_turns_in_real_time_whatever_the_time_scale() -> void:
	await start()
	Engine.time_scale = 0.2
	await frames(2)
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 0.1})
	await frames(10)
	expect_near(camera_yaw(), 0.0, 1e-3, "the dead zone")
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 1.0})
	var time := rig.stage.time
	await frames(30)
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 0.0})
	expect_near(rig.stage.time - time, 0.1, 0.005, "the game's time")
	await frames(2)
	expect_near(camera_yaw(), -100.0, 0.1, "the turn in half a second")


func test_a_finger_turns_and_two_zoom() -> void:
	await start()
	var size := get_viewport().get_visible_rect().size
	var right := size * Vector2(0.6, 0.5)
	send(InputEventScreenTouch.new(), {index = 0, pressed = true, position = size * 0.1})
	send(InputEventScreenDrag.new(), {index = 0, position = size * 0.3})
	send(InputEventScreenTouch.new(), {index = 1, pressed = true, position = right})
	right.x += minf(size.x, size.y) / 4
	send(InputEventScreenDrag.new(), {index = 1, position = right})
	await frames(3)
	expect_near(camera_yaw(), -40.0, 0.01, "only the finger on the right turns")
	send(InputEventScreenTouch.new(), {index = 2, pressed = true, position = right + Vector2(0, 10)})
	send(InputEventScreenDrag.new(), {index = 2, position = right + Vector2(0, 20)})
	await frames(60)
	expect_near(rig.distance, 2.0, 0.01, "a pinch to twice the span halves the distance")


func test_a_pause_stops_the_clock_and_the_look_unless_the_rig_always_runs() -> void:
	await start()
	get_tree().paused = true
	await frames(2)
	var time := rig.stage.time
	send(InputEventMouseButton.new(), {button_index = MOUSE_BUTTON_WHEEL_UP, pressed = true})
	await frames(30)
	expect_near(rig.distance, 4.0, 1e-4, "the wheel does nothing")
	rig.process_mode = PROCESS_MODE_ALWAYS
	send(InputEventMouseButton.new(), {button_index = MOUSE_BUTTON_WHEEL_UP, pressed = true})
	await frames(40)
	expect(rig.distance < 3.6, "a photo mode can zoom")
	expect(rig.stage.time == time, "the game's clock stands still")


func test_walls_push_the_camera_but_actors_and_characters_do_not() -> void:
	await start()
	var shield := StaticBody3D.new()
	shield.add_child(collider(box(Vector3(6, 6, 0.5)), Vector3(0, 0, 1)))
	body.add_child(shield)
	hero(Vector3(0, 0, 2)).add_child(collider(box(Vector3(6, 6, 0.5))))
	AuteurStage.of(self).actor_for(wall(Vector3(0, 0, 3), Vector3(6, 6, 0.5)))
	wall(Vector3(0, 0, 2.5), Vector3(6, 6, 0.5), 2)
	await frames(60)
	expect_near(camera().global_position.z, 3.86, 0.01, "the camera is where it was")
	rig.host.camera_layers = 3
	rig.host.view_layers = 3
	await frames(90)
	expect(camera().global_position.z < 2.2, "the camera is in front of the wall: %s" % camera().global_position)


func test_a_dropped_collider_is_a_wall_again() -> void:
	await start()
	var shield := wall(Vector3(0, 2, 2.5), Vector3(8, 8, 0.5))
	shield.reparent(body)
	await frames(30)
	expect(camera().global_position.z > 3.8, "the camera ignores what the hero carries")
	shield.reparent(self)
	await frames(90)
	expect(camera().global_position.z < 2.2, "the camera is in front of it")


func test_a_sudden_slow_motion_does_not_jolt_the_stick() -> void:
	await start()
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 1.0})
	for scale: float in [0.01, 1, 0.01, 1]:
		Engine.time_scale = scale
		await frames(3)
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 0.0})
	await frames(2)
	expect_near(camera_yaw(), -40.0, 0.1, "the turn in a fifth of a second")


func test_of_two_players_cameras_only_one_reads_the_controls() -> void:
	await start()
	var other := AuteurPlayerCamera.new()
	other.blend_time = 0
	hero(Vector3(20, 0, 0), [other])
	await frames(3)
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 1.0})
	await frames(6)
	send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_RIGHT_X, axis_value = 0.0})
	await frames(2)
	expect_near(camera_yaw(), -20.0, 0.1, "the turn in a tenth of a second")
	expect(rig.host.hero == other.get_parent(), "the hero is the one on air")
	other.get_parent().free()
	await frames(3)
	expect(rig.is_on_air() and rig.host.hero == body, "the first takes over again")


func test_the_camera_glides_after_a_hero_that_moves_in_every_frame() -> void:
	Engine.physics_ticks_per_second = 23
	await start()
	body.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	create_tween().tween_property(body, "position:x", 24.0, 4.0)
	await frames(120)
	await drawn()
	var last := camera().global_position.x
	for frame in 30:
		await drawn()
		expect_near(camera().global_position.x - last, 0.1, 0.03, "the camera's step")
		last = camera().global_position.x


func test_the_view_turns_while_the_time_scale_is_zero() -> void:
	await start()
	Engine.time_scale = 0
	await frames(2)
	var time := rig.stage.time
	rig.host.look(30, 0)
	await frames(5)
	expect_near(camera_yaw(), -30.0, 0.01, "the yaw")
	expect(rig.stage.time == time, "the game's clock stands still")


func test_actions_can_stand_in_for_the_stick() -> void:
	await start()
	rig.look_actions = [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]
	Input.action_press(&"ui_left")
	await frames(6)
	Input.action_release(&"ui_left")
	await frames(2)
	expect_near(camera_yaw(), 20.0, 0.1, "the turn in a tenth of a second")
	rig.look_actions = [&"no_such_action"]
	expect_error("%s: look_actions" % rig.get_path())


func test_a_teleport_cuts_once() -> void:
	await start()
	var cuts := heard(rig.host.cut)
	body.position.x += 50
	body.reset_physics_interpolation()
	await frames(4)
	expect(cuts.size() == 1, "there were %d cuts" % cuts.size())
	expect_near(camera().global_position.x, 50.0, 0.01, "the camera is behind the hero")


func test_a_freed_subject_leaves_the_camera_at_rest_until_the_next() -> void:
	body = hero()
	rig.subject = body
	add_child(rig)
	await frames(5)
	var lost := heard(rig.host.subject_lost)
	var pose := camera().global_transform
	body.free()
	await frames(30)
	expect(lost.size() == 1 and not rig.is_on_air(), "the loss is told once")
	expect(camera().global_transform.is_equal_approx(pose), "the camera rests")
	rig.subject = hero(Vector3(30, 0, 0))
	await frames(150)
	expect_near(camera().global_position.x, 30.0, 0.05, "the camera is behind the next")


func test_a_change_of_scene_leaves_nothing_behind() -> void:
	await start()
	var stage := rig.stage
	for child in get_children(true):
		child.queue_free()
	await frames(2)
	expect(stage.actors.is_empty() and camera() == null, "the actor and the camera went with the scene")
	rig = AuteurPlayerCamera.new()
	await start()
	expect_framed(body, "the next scene's hero")
