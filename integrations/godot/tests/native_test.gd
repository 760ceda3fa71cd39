extends "res://tests/case.gd"
## The native classes, used directly.

const MATRIX = true
const STEP := 1.0 / 60.0

var stage := AuteurNativeStage.create()
var world := AuteurNativeWorld.create()
var camera := AuteurNativeCamera.create()
var ann := stage.add("ann")


func _ready() -> void:
	stage.place(ann, {"feet": Vector3.ZERO})
	world.set_space(get_viewport().find_world_3d().space)


func add_wall(place: Vector3, layer := 1) -> StaticBody3D:
	var box := BoxShape3D.new()
	box.size = Vector3(20, 20, 1)
	var collider := CollisionShape3D.new()
	collider.shape = box
	var wall := StaticBody3D.new()
	wall.position = place
	wall.collision_layer = layer
	wall.add_child(collider)
	add_child(wall)
	return wall


func physics_step() -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame


func expect_refusal(result: Variant, words: String) -> void:
	var said := AuteurNative.error()
	expect(not result and said != "" and (words == "" or words in said), "refused with '%s', not '%s'" % [words, said])


func test_a_camera_follows_an_actor_and_stays_before_a_wall() -> void:
	add_wall(Vector3(0, 0, 2.5))
	var orbit := AuteurNativeOrbit.create(ann)
	await physics_step()
	for frame in 30:
		stage.advance(STEP)
		stage.move(ann, Transform3D(Basis.IDENTITY, Vector3(frame * 0.02, 0, 0)))
		camera.steer(0.0, 0.0, 0.0, true, false)
		expect(camera.step(world, stage, orbit, STEP, STEP), AuteurNative.error())
		expect(bool(camera.notices() & AuteurNative.NOTICE_CUT) == (frame == 0), "only the first frame is a cut")
	var pose := camera.pose()
	expect(pose.origin.z > 0.5 and pose.origin.z < 2.0, "the camera is between the actor and the wall")
	expect(pose.basis.z.z > 0.8, "the camera looks along -Z")
	expect(camera.view().pose == pose and camera.view().fov_y == camera.fov(), "the view says the same")
	expect(camera.sketch_lines()[AuteurNative.INK_FRAME].size() >= 8, "the sketch has the frame")


func test_a_lent_ray_gives_the_same_answers_and_may_be_freed() -> void:
	var ray := RayCast3D.new()
	ray.enabled = false
	add_child(ray)
	world.cast_with(ray)
	await test_the_world_answers_by_layer_and_leaves_bodies_out()
	expect(ray.target_position == Vector3(0, 0, -5), "the node cast the last ray")
	ray.free()
	expect(world.set_excluded([]) and world.blocked(Vector3.ZERO, Vector3(0, 0, -5)), "the world goes on without it")


func test_the_world_answers_by_layer_and_leaves_bodies_out() -> void:
	var glass := add_wall(Vector3(0, 0, -3.5), 2)
	var wall := add_wall(Vector3(0, 0, -6.5))
	world.set_layers(1, 3)
	await physics_step()
	var hit: Dictionary = world.raycast(Vector3.ZERO, Vector3.FORWARD)
	expect_near(hit.distance, 3.0, 0.001, "the distance to the glass")
	expect_near(hit.normal, Vector3.BACK, 0.001, "the normal")
	expect(hit.object == glass.get_instance_id(), "the glass stops the camera")
	hit = world.raycast(Vector3.ZERO, Vector3.FORWARD, 10.0, AuteurNative.BLOCKS_VIEW)
	expect(hit.object == wall.get_instance_id(), "the view passes through the glass")
	expect(world.raycast(Vector3.ZERO, Vector3.BACK) == null, "nothing is behind")
	for radius: float in [0.0, 0.01, 0.1, 0.37, 1.0, 2.5]:
		expect(world.overlaps(Vector3(0, 0, -3 + radius - 0.005), radius), "a ball of %s touches" % radius)
		expect(not world.overlaps(Vector3(0, 0, -3 + radius + 0.005), radius), "a ball of %s is clear" % radius)
	world.set_excluded([glass.get_rid()])
	expect(not world.blocked(Vector3.ZERO, Vector3(0, 0, -5)), "a ray passes an excluded body")
	expect(not world.overlaps(Vector3(0, 0, -3), 0.2), "so does a ball")


func test_a_moved_actor_keeps_its_shape() -> void:
	stage.place(ann, {"feet": Vector3(1, 0, 0), "yaw": 90, "height": 2, "head": Vector3(0.5, 1.9, 0), "head_yaw": 100})
	stage.move(ann, Transform3D(Basis.from_euler(Vector3(0, PI / 4, 0)).scaled(Vector3.ONE * 3), Vector3(0, 5, 0)))
	var body: Dictionary = stage.body(ann)
	expect_near(body.yaw, 45.0, 0.001, "the yaw")
	expect_near(body.height, 2.0, 0.0, "the height")
	expect_near(body.head, Vector3(-sqrt(0.125), 6.9, -sqrt(0.125)), 0.001, "the head")
	expect_near(body.head_yaw, 55.0, 0.001, "the head's yaw")
	stage.move(ann, Transform3D(Basis.from_euler(Vector3(0.3, 1.0, -0.2)), Vector3.ZERO))
	body = stage.body(ann)
	expect_near(Vector3(body.pitch, body.yaw, body.roll), Vector3(0.3, 1.0, 0.2) * 180 / PI, 0.001, "the three angles")


func test_values_go_there_and_back() -> void:
	var bob := stage.add("Bjørn")
	expect(stage.name(bob) == "Bjørn" and stage.find("Bjørn") == bob and stage.find("cy") == 0, "names")
	var id := stage.announce({"subject": ann, "action": &"say", "targets": [bob], "might": 0.5})
	var event: Dictionary = stage.event(id)
	expect(event.targets == [bob] and event.action == "say" and event.might == 0.5, "an event")
	expect(not event.has("point") and not event.has("closeness"), "what has no value has no key")
	expect(stage.revise(id, event), "a result can be given back")
	var corners := PackedVector3Array([Vector3.ZERO, Vector3.RIGHT])
	expect_near(AuteurNative.convex_nearest({"points": corners}, Vector3(2, 1, 0)), Vector3.RIGHT, 0.001, "a list")
	expect(AuteurNative.setting_find("switcher.choose").choices.has("view"), "a setting's choices")
	expect(AuteurNative.body_default().height == 1.75, "a struct's defaults")
	var adaptive := AuteurNativeAdaptive.create(AuteurNativeOrbit.create(ann), AuteurNativeModel.create())
	expect(not adaptive.save().is_empty() and adaptive.restore(adaptive.save()), "bytes")


func test_a_switcher_holds_its_directors_and_hands_them_back() -> void:
	var switcher := AuteurNativeSwitcher.create()
	var follow := AuteurNativeFollow.create(ann)
	var watched: WeakRef = weakref(follow)
	expect(switcher.on_air() == null, "an empty switcher has none")
	switcher.add(follow)
	follow = null
	expect(switcher.on_air() != null and switcher.on_air() == watched.get_ref(), "the same object comes back")
	switcher.remove(switcher.on_air())
	expect(watched.get_ref() == null, "it is let go")


func test_misuse_is_refused_with_its_cause() -> void:
	var orbit := AuteurNativeOrbit.create(ann)
	var gone := Node.new()
	var freed: Variant = gone
	gone.free()
	await physics_step()
	expect_refusal(camera.step(null, stage, orbit, STEP, STEP), "`world` must be an AuteurNativeWorld")
	expect_refusal(camera.call("step", world, stage, stage, STEP, STEP), "`director` must be an AuteurNativeDirector")
	expect_refusal(camera.call("step", world, self, orbit, STEP, STEP), "`stage` must be an AuteurNativeStage")
	expect_refusal(camera.call("step", world, freed, orbit, STEP, STEP), "Freed")
	expect_refusal(camera.step(AuteurNativeWorld.create(), stage, orbit, STEP, STEP), "no physics space")
	expect_refusal(camera.step(world, stage, orbit, NAN, STEP), "")
	expect_refusal(camera.steer(INF, 0.0, 0.0, false, false), "")
	expect_refusal(camera.set_budget(1 << 40), "`queries` is out of range")
	expect_refusal(stage.move(ann, Transform3D(Basis.IDENTITY, Vector3(NAN, 0, 0))), "")
	expect_refusal(stage.move(ann, Transform3D.IDENTITY.scaled(Vector3.ZERO)), "not flat")
	expect_refusal(stage.move(stage.add(), Transform3D.IDENTITY), "must be placed")
	expect_refusal(stage.place(ann, {"feet": Vector2.ZERO}), "`feet` must be a Vector3, not Vector2")
	expect_refusal(stage.place(ann, {"hieght": 2}), "`body` has no field called hieght")
	expect_refusal(stage.announce({"subject": ann, "action": "say", "targets": range(8)}), "no more items than 7")
	expect_refusal(world.cast_with(self), "must be a RayCast3D")
	expect_refusal(world.cast_with(freed), "Freed")
	expect_refusal(world.set_excluded([self]), "RID")
	expect_refusal(AuteurNativeStyle.create().set_setting("orbit.distanse", 3.0), "orbit.distance")
	expect(camera.step(world, stage, orbit, STEP, STEP) and AuteurNative.error() == "", "a sound call still works")


func test_a_freed_space_is_refused() -> void:
	var space := PhysicsServer3D.space_create()
	world.set_space(space)
	PhysicsServer3D.free_rid(space)
	await physics_step()
	expect_error("space")
	expect_refusal(world.blocked(Vector3.ZERO, Vector3.UP), "space is gone")


func test_every_method_survives_wrong_arguments() -> void:
	var orbit := AuteurNativeOrbit.create(ann)
	var model := AuteurNativeModel.create()
	var objects: Array[Object] = [stage, world, camera, orbit, model, AuteurNativeStyle.create(),
			AuteurNativeShot.create(), AuteurNativeFollow.create(ann), AuteurNativeAssist.create(ann),
			AuteurNativeDolly.create(ann), AuteurNativeLive.create(), AuteurNativeSentence.create(),
			AuteurNativeHints.create(AuteurNativeOrbit.create(ann)), AuteurNativeSwitcher.create(),
			AuteurNativeAdaptive.create(AuteurNativeOrbit.create(ann), model), AuteurNativeTake.create(),
			AuteurNativeEditor.create(), AuteurNativeEdit.create(), AuteurNativeReplay.create(),
			AuteurNativeStance.create()]
	var gone := Node.new()
	var lens := Camera3D.new()
	add_child(lens)
	var values: Array = [null, gone, self, lens, NAN, -INF, -1, 0, ann, 0.5, true, "", "ann", Vector3.ONE * NAN, Vector3.ONE,
			Transform3D.IDENTITY, {}, {1: 2}, [], [null], PackedByteArray([1]), Callable()] + objects
	gone.free()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var refused := 0
	await physics_step()
	for name_of_class in ClassDB.get_inheriters_from_class("RefCounted"):
		if not name_of_class.begins_with("AuteurNative"):
			continue
		var object: Object = objects[objects.find_custom(func(each: Object) -> bool: return each.is_class(name_of_class))]
		for method in ClassDB.class_get_method_list(name_of_class, true):
			for attempt in 40:
				var arguments := []
				for argument: Dictionary in method.args:
					var fitting := values.filter(func(each: Variant) -> bool: return typeof(each) == argument.type)
					var choices := fitting if fitting and random.randf() < 0.7 else values
					arguments.append(choices[random.randi() % choices.size()])
				if method.flags & METHOD_FLAG_STATIC:
					ClassDB.class_call_static.callv([name_of_class, method.name] + arguments)
				else:
					object.callv(method.name, arguments)
				refused += int(AuteurNative.error() != "")
	expect(refused > 4000, "most of the calls are refused: %d" % refused)
