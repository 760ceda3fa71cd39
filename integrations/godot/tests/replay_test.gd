extends "res://tests/story_set.gd"

const MATRIX := true

var replay := AuteurReplay.new()


func _ready() -> void:
	super()
	replay.name = "Replay"
	replay.approach = 2
	replay.aftermath = 0.5
	add_child(replay)
	ann.position.x = -8
	ann.velocity.x = 2


func test_a_replay_poses_the_nodes_and_puts_them_back() -> void:
	var entries: Array[Node3D] = []
	var area := Area3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	area.position = Vector3(-6, 1, 0)
	area.add_child(collider)
	area.body_entered.connect(func(body: Node3D) -> void: entries.append(body))
	add_child(area)
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("Jaw")
	bob.add_child(skeleton)
	await frames(100)
	skeleton.set_bone_pose_position(0, Vector3.UP)
	await frames(80)
	var result := watch(replay.instant_replay(2.5, ann))
	await replay.started
	var stage := AuteurStage.of(self)
	var time := stage.time
	var before: Array = [ann.transform, ann.arm.transform, PHYSICS_INTERPOLATION_MODE_INHERIT]
	await frames(20)
	expect(get_tree().paused and replay.moment < time - 1.5, "the game waits while the past is shown")
	expect_near(ann.position.x, before[0].origin.x - 2 * (time - replay.moment), 0.08, "Ann is where she was")
	expect_near(angle_difference(ann.arm.rotation.x, 2 * replay.moment), 0, 0.1, "her arm is as it was")
	expect(skeleton.get_bone_pose_position(0) == Vector3.ZERO, "Bob's bones are as they were")
	expect(shows(ann) and camera.position != CAMERA_PLACE, "Ann is filmed")
	await replay.finished
	expect(result == [true] and not get_tree().paused and stage.time == time, "the game goes on from where it was")
	expect([ann.transform, ann.arm.transform, ann.physics_interpolation_mode] == before, "Ann is back")
	expect(skeleton.get_bone_pose_position(0) == Vector3.UP, "Bob's bones are back")
	expect(camera.position == CAMERA_PLACE and camera.fov == 75, "the camera is back")
	await frames(10)
	expect(entries == [ann], "the area was entered only in the game")
	expect(stage.core.history(stage.actor_for(ann).id).teleports <= 1, "the stage saw no jump but Ann's first")


func test_a_rigid_body_flies_on_as_if_nothing_had_happened() -> void:
	var balls: Array[RigidBody3D] = []
	for index in 2:
		var ball := RigidBody3D.new()
		var collider := CollisionShape3D.new()
		collider.shape = SphereShape3D.new()
		ball.add_child(collider)
		ball.position = Vector3(0, 200, 10 + 5 * index)
		ball.linear_velocity.x = 3
		add_child(ball)
		balls.append(ball)
	replay.track(balls[0])
	await frames(90)
	replay.instant_replay(1)
	await replay.started
	await frames(5)
	expect(balls[0].position.y > balls[1].position.y + 1, "only the tracked ball is moved")
	await replay.finished
	await frames(20)
	expect_near(balls[0].position + Vector3.BACK * 5, balls[1].position, 1e-4, "both fly alike")


func test_a_kill_cam_shows_a_victim_who_was_freed() -> void:
	await frames(200)
	var result := watch(replay.kill_cam(bob, ann))
	bob.queue_free()
	var late := person("Late", Vector3(0, 0, 9), 0)
	await replay.started
	var stand_in: Node3D = replay.get_node("Bob")
	expect(stand_in.get_class() == "Node3D" and stand_in.get_node("Model/Arm").mesh is BoxMesh, "only looks are copied")
	var jumps: Array[float] = []
	replay.jumped.connect(func() -> void: jumps.append(replay.moment))
	var slowest := 1.0
	var seen := 0
	await frames(3)
	expect(stand_in.visible and not late.visible, "those who were there are shown, and no others")
	while replay.is_playing():
		slowest = minf(slowest, replay.speed)
		seen += int(replay.speed < 0.5 and stand_in.visible and shows(stand_in))
		await frames(1)
	expect(result == [true] and jumps.size() == 1, "the kill is shown twice")
	expect(slowest < 0.35 and seen > 20, "the victim is seen in slow motion")
	expect(not stand_in.visible and late.visible, "the present is back")


func test_a_node_from_a_pool_is_shown_once_at_a_time() -> void:
	replay.memory = 2
	for life in 6:
		remove_child(bob)
		bob.position.z = life
		add_child(bob)
		await frames(50)
	replay.instant_replay(1.9)
	await replay.started
	await frames(3)
	var places: Dictionary[float, bool] = {}
	while replay.is_playing():
		var shown := ([bob] + replay.get_children(true)).filter(func(node: Node3D) -> bool: return node.visible)
		expect(shown.size() <= 1, "there is one Bob at most")
		for node: Node3D in shown:
			places[node.position.z] = true
		await frames(1)
	expect(places.keys() == [3.0, 4.0, 5.0], "each life is shown in its place: %s" % places)


func test_a_replay_returns_to_the_rig_on_air() -> void:
	var shot := AuteurShot.new()
	shot.hold = true
	add_child(shot)
	await shot.play("FS on bob", 2)
	var place := camera.global_position
	expect(await replay.instant_replay(1), "it plays")
	for frame in 3:
		expect_near(camera.global_position, place, 0.05, "the shot is on again at once")
		await frames(1)


func test_a_replay_runs_in_a_pause_or_in_slow_motion() -> void:
	await frames(120)
	get_tree().paused = true
	expect(await replay.kill_cam(bob), "a kill cam does not wait for a clock that has stopped")
	expect(get_tree().paused, "the game stays paused")
	get_tree().paused = false
	Engine.time_scale = 0.1
	replay.second_angle = false
	replay.slow_motion = 1
	replay.instant_replay(1)
	await replay.started
	expect_near(await until(func() -> bool: return not replay.is_playing()), 60, 6, "it takes its real second")


func test_a_kill_cam_waits_for_a_pause_menu_to_close() -> void:
	await frames(120)
	replay.kill_cam(bob, ann)
	await frames(20)
	get_tree().paused = true
	await frames(120)
	expect(not replay.is_playing(), "it does not play behind the menu")
	get_tree().paused = false
	await replay.started
	expect(replay.is_playing(), "it plays afterwards")
	replay.stop()


func test_a_stand_in_has_the_looks_that_its_node_had_before_it_tidied_up() -> void:
	var mesh := MeshInstance3D.new()
	mesh.name = "Wing"
	mesh.material_override = StandardMaterial3D.new()
	var holder := Node3D.new()
	holder.add_child(mesh)
	holder.tree_exiting.connect(mesh.set_material_override.bind(null))
	var bee := Node3D.new()
	bee.add_child(holder)
	add_child(bee)
	replay.track(bee)
	await frames(60)
	bee.queue_free()
	await frames(5)
	replay.instant_replay(1)
	await replay.started
	var wings := replay.find_children("Wing", "", true, false)
	expect(wings.size() == 1 and wings[0].material_override != null, "the wing keeps its material")
	replay.stop()


func test_every_interruption_puts_the_game_back() -> void:
	await frames(120)
	var interruptions: Array[Callable] = [replay.stop, get_tree().set_pause.bind(false), camera.free, replay.free]
	for interrupt in interruptions:
		var result := watch(replay.instant_replay(1.5))
		await replay.started
		var before := ann.transform
		expect(not await replay.instant_replay(1), "a second replay is passed over")
		await frames(10)
		interrupt.call()
		expect(ann.transform == before and not get_tree().paused, "all is back after %s" % interrupt.get_method())
		await frames(2)
		expect(result == [false], "the wait ends after %s" % interrupt.get_method())


func test_an_actor_or_the_whole_scene_may_be_freed_during_a_replay() -> void:
	await frames(120)
	var result := watch(replay.kill_cam(bob, ann))
	bob.free()
	await replay.started
	await frames(10)
	ann.get_node("Model/Arm").free()
	await frames(10)
	ann.free()
	await frames(10)
	expect(replay.is_playing(), "it plays on")
	for child in get_children():
		child.queue_free()
	await frames(3)
	expect(result == [false] and not get_tree().paused, "the game is not left paused")


func test_misuse_names_the_node() -> void:
	await frames(30)
	expect_error("/root/Test/Replay: Floor")
	expect(not await replay.kill_cam(get_node("Floor")), "the victim was never recorded")
	expect_error("more than 0 seconds")
	expect(not await replay.instant_replay(-1), "a negative length is refused")
	FileAccess.open("user://file", FileAccess.WRITE).close()
	expect_error('cannot save to "user://file/folder"')
	expect_error("Could not create directory")
	expect(replay.save("user://file/folder") != OK, "a folder that cannot be made is reported")


func test_a_session_is_saved_whole() -> void:
	replay.free()
	replay = AuteurReplay.new()
	replay.memory = 1
	replay.keep_session = true
	add_child(replay)
	box(Vector3(0, 1.5, -4), Vector3(10, 3, 0.5)).get_child(1).name = "Wall"
	box(Vector3(0, 1.5, 4), Vector3(10, 3, 0.5)).visible = false
	var pillar := CSGCylinder3D.new()
	pillar.name = "Pillar"
	pillar.position = Vector3(4, 1, 2)
	add_child(pillar)
	var grid := GridMap.new()
	grid.name = "Grid"
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, BoxMesh.new())
	grid.position.x = 10
	grid.set_cell_item(Vector3i(1, 0, 0), 0)
	add_child(grid)
	var crowd := MultiMeshInstance3D.new()
	crowd.multimesh = MultiMesh.new()
	crowd.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	crowd.multimesh.mesh = BoxMesh.new()
	crowd.multimesh.instance_count = 2
	add_child(crowd)
	await frames(180)
	AuteurStage.of(self).announce("attack", ann, [bob], 0.5, 0.9)
	await frames(60)
	expect(replay.save("user://session") == OK, "it saves")
	var take := FileAccess.get_file_as_string("user://session/take.csv").strip_edges().split("\n")
	expect(take[1].to_float() < 0.1 and take[-1].to_float() > 3.9, "the take runs from the start to the end")
	expect("attack,Ann,Bob" in FileAccess.get_file_as_string("user://session/events.csv"), "the event is there")
	var state := GLTFState.new()
	expect(GLTFDocument.new().append_from_file("user://session/level.glb", state) == OK, "the level opens")
	var places: Dictionary[String, Vector3] = {}
	for node in state.get_nodes():
		if node.mesh >= 0:
			places[node.original_name] = node.position
	expect(places.size() == 6, "it has the floor, the wall, the pillar, a cell and two instances: %s" % places)
	expect_near(places["Grid"], Vector3(-13, 1, -1), 1e-3, "the cell is in its place")
	var row := take[-1].split(",")
	expect(row[1] == "Bob", "the last row is Bob's")
	var feet := Vector3(row[2].to_float(), row[3].to_float(), row[4].to_float())
	expect_near(feet.distance_to(places["Pillar"]), bob.position.distance_to(pillar.position), 1e-3, "level and take agree")
	expect_near(places["Wall"], Vector3(0, 1.5, 4), 1e-3, "the level is turned to glTF's forward")
