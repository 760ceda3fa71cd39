extends "res://tests/case.gd"
## Plays each scene of the example project as a player would.

const MATRIX := true

var scene: Node


func _exit_tree() -> void:
	Input.action_release(&"forward")


func open(file: String) -> void:
	var project := ConfigFile.new()
	project.load("res://example.cfg")
	for action in project.get_section_keys("input"):
		if not InputMap.has_action(action):
			InputMap.add_action(action)
			for event: InputEvent in project.get_value("input", action).events:
				InputMap.action_add_event(action, event)
	get_tree().current_scene = null  # A change of scene would otherwise free the runner.
	get_tree().change_scene_to_file("res://scenes/%s.tscn" % file)
	await get_tree().scene_changed
	scene = get_tree().current_scene
	await frames(5)


func press(key: Key) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.keycode = key
		event.pressed = pressed
		get_viewport().push_input(event)


## Holds "forward", expects the subject to be in frame nearly throughout, and returns the rigs that were on air.
func go(subject: String, seconds: float, each_frame: Callable = Callable()) -> Array[String]:
	var body: Node3D = scene.get_node(subject)
	var travelled := 0.0
	var host: AuteurHost = scene.find_children("*", "AuteurRig", true, false).filter(
			func(rig: AuteurRig) -> bool: return rig.is_on_air() and body in rig.subjects())[0].host
	var on_air: Array[String] = []
	var framed := 0
	Input.action_press(&"forward")
	for frame in int(seconds * 60):
		var before := body.position
		await frames(1)
		travelled += before.distance_to(body.position)
		framed += int(host.camera.is_position_in_frustum(body.position + Vector3.UP))
		if on_air.is_empty() or on_air[-1] != host.rig_on_air.name:
			on_air.append(String(host.rig_on_air.name))
		if each_frame.is_valid():
			each_frame.call()
	Input.action_release(&"forward")
	expect(framed > seconds * 59, "%s is in frame for %d frames of %s s" % [subject, framed, seconds])
	expect(travelled > 8, "%s has travelled" % subject)
	return on_air


func test_player() -> void:
	await open("1_player")
	expect(await go("Hero", 7) == ["AuteurPlayerCamera"], "the one node films")


func test_zones() -> void:
	await open("2_zones")
	var on_air := await go("Hero", 10)
	expect(on_air == ["AuteurPlayerCamera", "AuteurFixed", "AuteurRail", "AuteurGroup"], "each has its turn: %s" % [on_air])


func test_vehicle() -> void:
	await open("3_vehicle")
	await go("Car", 12)
	expect(scene.get_node("Car").position.z < -115, "the car is through the tunnel and over the ramp")


func test_hint_and_shake() -> void:
	await open("4_hint_and_shake")
	var seen := {}
	var hint: AuteurHint = scene.get_node("Treasure/AuteurHint")
	await go("Hero", 4, func() -> void: seen[hint.is_showing()] = true)
	expect(true in seen, "the hint is shown")
	scene.get_node("Hero").position = Vector3(-4, 0, -20)
	await frames(240)
	var camera := get_viewport().get_camera_3d()
	var fastest := 0.0
	for frame in 180:
		var before := camera.global_basis.z
		await frames(1)
		fastest = maxf(fastest, rad_to_deg(before.angle_to(camera.global_basis.z)))
	expect(fastest > 0.1, "the hammer shakes the camera")


func test_assist() -> void:
	await open("5_assist")
	await go("Hero", 5)
	expect(get_viewport().get_camera_3d().global_position.y < 2.8, "the camera has ducked under the roof")


func test_split_screen() -> void:
	await open("6_split_screen")
	await go("Hero", 4)
	expect(await go("Blue", 3.5) == ["AuteurFollow"], "the second screen has its own rig")


func test_fading() -> void:
	await open("7_fading")
	var crown: MeshInstance3D = scene.get_node("Level/Tree1/Crown")
	var fade: AuteurFade = scene.get_node("AuteurGroup/AuteurFade")
	var seen := {}
	await go("Hero", 4, func() -> void: seen[fade.amount_of(crown) > 0.5] = true)
	expect(true in seen and false in seen, "the tree fades for a while")


func test_conversation() -> void:
	await open("8_conversation")
	expect(scene.shot.is_on_air(), "a shot opens the scene")
	await scene.conversation.ended
	await frames(120)
	expect(scene.get_node("Ann/AuteurPlayerCamera").is_on_air(), "the player has the camera")
	press(KEY_ENTER)
	await frames(10)
	expect(get_tree().current_scene.shot.is_on_air(), "Enter starts again")


func test_kill_cam() -> void:
	await open("9_kill_cam")
	expect(await scene.replay.finished, "a kill is shown again")
	await frames(30)
	press(KEY_R)
	expect(await scene.replay.finished, "R gives an instant replay")
	expect(scene.replay.save(OS.get_environment("AUTEUR_SESSION")) == OK, "the session is saved, for run.sh to film")


func test_the_keys_change_the_scene_even_during_a_replay() -> void:
	await open("9_kill_cam")
	await scene.replay.started
	for number in range(1, 10):
		press((KEY_0 + number) as Key)
		await frames(30)
		expect(get_tree().current_scene.scene_file_path.get_file().begins_with(str(number)), "key %d" % number)
		expect(not get_tree().paused, "the game runs after key %d" % number)
