extends "res://tests/story_set.gd"

const MATRIX := true
const DOLLY := "FS on ann front then dolly in to CU on ann"

var shot := AuteurShot.new()


func _ready() -> void:
	super()
	shot.name = "Shot"
	add_child(shot)


func seconds_of(outcome: Signal) -> float:
	var start := Engine.get_process_frames()
	expect(await outcome, "the shot runs to its end")
	return (Engine.get_process_frames() - start) / 60.0


func test_a_shot_makes_its_move_and_gives_the_game_its_camera_back() -> void:
	bob.position.z = 8
	await frames(5)
	expect(camera.position == CAMERA_PLACE, "a shot that is not playing leaves the camera alone")
	var result := watch(shot.play(DOLLY, 3))
	await frames(10)
	var far := camera.global_position.distance_to(head_of(ann))
	expect(shows(ann) and camera.global_position.x > 2, "it opens on Ann's front")
	await frames(165)
	expect(shows(ann) and camera.global_position.distance_to(head_of(ann)) < far / 2.5, "it ends close")
	expect(result.is_empty(), "it is not over early")
	await frames(10)
	expect(result == [true], "it is over on time")
	expect(camera.transform == Transform3D(Basis(), CAMERA_PLACE), "the camera is back")
	expect(camera.fov == 75 and not camera.top_level, "the camera is as the game had it")


func test_a_shot_with_no_length_takes_its_own_time() -> void:
	expect_near(await seconds_of(shot.play("MS on Bob")), 2.5, 0.1, "a still shot")
	expect_near(await seconds_of(shot.play(DOLLY)), 3.7, 0.1, "a move with its rests")


func test_shots_follow_each_other_with_no_other_camera_between() -> void:
	var live := AuteurLive.new()
	add_child(live)
	await frames(5)
	var on_air: Array[AuteurRig] = []
	var note := func() -> void: on_air.append(live.host.rig_on_air)
	live.host.updated.connect(note)
	await shot.play("MS on ann", 0.5)
	await shot.play("MS on bob", 0.5)
	expect(on_air.size() >= 60 and live not in on_air, "only the shots were filmed")
	await frames(2)
	expect(live.is_on_air(), "the last rig has the camera again")


func test_a_shot_keeps_to_real_time() -> void:
	Engine.time_scale = 0.25
	expect_near(await seconds_of(shot.play(DOLLY, 1)), 1, 0.1, "in slow motion")
	get_tree().paused = true
	expect_near(await seconds_of(shot.play(DOLLY, 1)), 1, 0.1, "in a pause")
	get_tree().paused = false
	Engine.time_scale = 0
	expect(await shot.play(DOLLY, 0.05), "it ends while time stands still")


func test_losing_an_actor_ends_the_wait() -> void:
	var result := watch(shot.play("MS on ann then pan to bob", 4))
	await frames(5)
	remove_child(bob)
	await frames(3)
	expect(result == [false], "an actor of a later picture left the tree")
	expect_error("not in the tree")
	expect(not await shot.play("MS on bob"), "an absent actor cannot be filmed")
	bob.free()
	result = watch(shot.play(DOLLY))
	await frames(60)
	ann.queue_free()
	await frames(3)
	expect(result == [false] and camera.position == CAMERA_PLACE, "the subject was freed")


func test_every_interruption_ends_the_wait() -> void:
	var rival := AuteurShot.new()
	add_child(rival)
	var interruptions: Array[Callable] = [
		shot.stop, shot.set.bind(&"active", false), shot.play.bind("MS on bob"), rival.play.bind("MS on bob"), shot.free,
	]
	for interrupt in interruptions:
		var result := watch(shot.play(DOLLY))
		await frames(5)
		interrupt.call()
		await frames(4)
		expect(result == [false], "after %s" % interrupt.get_method())


func test_a_shot_outlives_its_camera() -> void:
	var result := watch(shot.play(DOLLY, 1))
	await frames(10)
	camera.free()
	await until(func() -> bool: return not result.is_empty(), 120)
	expect(result.size() == 1, "the wait ends")


func test_a_bad_sentence_names_the_node_and_the_word() -> void:
	expect_error('/root/Test/Shot: cannot play "MS on ann frnt": "frnt" (word 4)')
	expect(not await shot.play("MS on ann frnt"), "it is refused")
	var loose := AuteurShot.new()
	expect_error("must be in the tree")
	expect(not await loose.play("MS on ann"), "a node outside the tree is refused")
	loose.free()


func test_a_shot_can_start_with_the_scene_and_hold() -> void:
	var statue := box(Vector3(10, 1, 0), Vector3(1, 2, 1))
	statue.name = "Statue"
	var opening := AuteurShot.new()
	opening.cast = [statue]
	opening.sentence = "FS on statue"
	opening.duration = 0.5
	opening.autoplay = true
	opening.hold = true
	add_child(opening)
	expect(await opening.finished, "it plays by itself")
	await frames(30)
	expect(opening.is_on_air() and camera.is_position_in_frustum(statue.position), "it holds the statue")
	opening.stop()
	expect(camera.position == CAMERA_PLACE, "it lets go")


func test_a_fade_and_a_dissolve_are_drawn() -> void:
	shot.play("fade in to MS on ann", 5)
	await frames(16)
	var black: ColorRect = camera.find_children("*", "ColorRect", true, false)[0]
	expect(black.visible and black.modulate.a > 0.6, "the fade starts dark")
	await frames(60)
	expect(not black.visible, "the fade ends")
	var last := camera.global_position
	shot.play("dissolve to MS on bob", 5)
	await frames(31)
	var old: TextureRect = camera.find_children("*", "TextureRect", true, false)[0]
	expect_near(old.modulate.a if old.visible else 0.0, 0.5, 0.1, "the old picture is half gone")
	var second: Camera3D = camera.find_children("*", "Camera3D", true, false)[0]
	expect_near(second.global_position, last, 0.01, "it is seen from where the last shot ended")
	await frames(40)
	expect(not old.visible and not is_instance_valid(second), "the second camera is gone")
