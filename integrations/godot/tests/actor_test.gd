extends "res://tests/scene_case.gd"


func placed(node: Node3D) -> Dictionary:
	var stage := AuteurStage.of(self)
	return stage.core.body(stage.actor_for(node).id)


func test_the_size_and_the_feet_come_from_the_collider() -> void:
	var body := hero(Vector3(1, 2, 3))
	expect_near(placed(body).feet, Vector3(1, 2, 3), 1e-5, "the feet")
	expect_near(placed(body).height, 1.8, 1e-5, "the height")
	expect_near(placed(body).radius, 0.3, 1e-5, "the radius")
	var giant := hero()
	giant.scale = Vector3.ONE * 2
	expect_near(placed(giant).height, 3.6, 1e-5, "a scaled body's height")
	expect_near(placed(giant).feet.y, -0.9, 1e-5, "a scaled body's feet")


func test_a_crouch_is_noticed() -> void:
	var low := collider(box(Vector3(0.6, 1, 0.6)), Vector3(0, -0.4, 0))
	low.disabled = true
	var body := hero(Vector3.ZERO, [low])
	expect_near(placed(body).height, 1.8, 1e-5, "the standing height")
	low.disabled = false
	body.get_child(0).disabled = true
	await frames(7)
	expect_near(placed(body).height, 1.0, 1e-5, "the height with the other collider")
	low.shape.size.y = 0.8
	await frames(2)
	expect_near(placed(body).height, 0.8, 1e-5, "the height with a changed shape")


func test_a_model_that_turns_inside_its_body_gives_the_facing() -> void:
	var model := MeshInstance3D.new()
	model.rotation_degrees.y = 180
	var body := hero(Vector3.ZERO, [model])
	expect_near(placed(body).yaw, 0.0, 1e-3, "a model that was turned to suit the body")
	model.rotation_degrees.y += 40
	await frames(2)
	expect_near(placed(body).yaw, 40.0, 1e-3, "the model's turn")
	var actor := AuteurStage.of(self).actor_for(body)
	actor.model = model
	actor.front = AuteurActor.Front.POSITIVE_Z
	model.rotation_degrees.y = 100
	await frames(2)
	expect_near(placed(body).yaw, -80.0, 1e-3, "a named model that faces +Z")


func test_a_vehicle_faces_plus_z_and_pitches() -> void:
	var car := VehicleBody3D.new()
	car.freeze = true
	car.add_child(collider(box(Vector3(2, 1, 4))))
	car.rotation_degrees = Vector3(-10, 30, 5)
	add_child(car)
	var first := placed(car)
	expect(first.kind == AuteurNative.BODY_VEHICLE and is_equal_approx(first.length, 4), "it is a vehicle of its own length: %s" % first)
	await frames(2)
	for body: Dictionary in [first, placed(car)]:
		expect_near(Vector3(body.yaw, body.pitch, body.roll), Vector3(-150, 10, 5), 1e-2, "the yaw, pitch and roll")


func test_a_trailer_is_a_part_of_what_tows_it() -> void:
	var parts: Array[VehicleBody3D] = []
	for z: float in [0.0, -5.0, 30.0]:
		var part := VehicleBody3D.new()
		part.gravity_scale = 0.0
		part.add_child(collider(box(Vector3(2, 1, 4))))
		part.position.z = z
		add_child(part)
		parts.append(part)
	var hitch := PinJoint3D.new()
	hitch.node_a = parts[1].get_path()
	hitch.node_b = parts[0].get_path()
	add_child(hitch)
	expect(is_equal_approx(placed(parts[0]).length, 9), "it is as long as both: %s" % placed(parts[0]))
	var passed: Array[RID] = AuteurStage.of(self)._bodies_to_exclude(false)
	expect(parts[1].get_rid() in passed and parts[2].get_rid() not in passed, "only the trailer is no wall")


func test_a_rolling_ball_stands_on_its_underside() -> void:
	var ball := RigidBody3D.new()
	ball.freeze = true
	ball.add_child(collider(SphereShape3D.new()))
	ball.rotation_degrees.x = 120
	add_child(ball)
	expect(placed(ball).kind == AuteurNative.BODY_BALL, "it is a ball")
	expect_near(placed(ball).feet, Vector3(0, -0.5, 0), 1e-5, "the feet")


func test_a_new_parent_keeps_the_actor_and_its_camera() -> void:
	var rig := AuteurOrbit.new()
	rig.subject = hero()
	add_child(rig)
	await frames(3)
	var id := rig.stage.actor_for(rig.subject).id
	rig.subject.reparent(wall(Vector3(0, -9, 0), Vector3.ONE))
	rig.subject.pace = Vector3.RIGHT
	await frames(120)
	expect(rig.stage.actor_for(rig.subject).id == id and rig.stage.actors.size() == 1, "it is the same actor")
	expect_near(camera().global_position.x, 1.9, 0.1, "the camera follows")


func test_an_added_actor_replaces_the_one_that_a_rig_made() -> void:
	var rig := AuteurOrbit.new()
	var body := hero(Vector3.ZERO, [rig])
	await frames(3)
	var actor := AuteurActor.new()
	actor.actor_name = "ann"
	body.add_child(actor)
	await frames(3)
	expect(rig.stage.actors == [actor] and rig.stage.core.find("ann") == actor.id, "only the added one is on the stage")
	expect(rig.is_on_air(), "the rig goes on")


func test_an_event_is_announced() -> void:
	var stage := AuteurStage.of(self)
	var ann := hero()
	var event: Dictionary = stage.core.event(stage.announce("say", ann, [hero(Vector3.RIGHT)], 2.0))
	expect(event.subject == stage.actor_for(ann).id and is_equal_approx(event.end - event.start, 2), "the stage has %s" % event)
	expect(stage.announce("say", ann, [], 1.0, 7.0) == 0, "a bad importance is refused")
	expect_error("%s: cannot announce" % ann.get_path())


func test_a_misplaced_actor_or_host_is_named() -> void:
	for node: Node in [AuteurActor.new(), AuteurHost.new()]:
		add_child(node)
		expect_error("%s: an Auteur" % node.get_path())
