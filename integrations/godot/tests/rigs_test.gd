extends "res://tests/scene_case.gd"

const MATRIX = true
const MODEL := """version = 1
statistics = ["jumps"]
shortest_stay = 3
reach = 12
mean_speed = 4
max_far = 0.2
[[areas]]
name = "fight"
commonest = "overview"
[[areas.behaviours]]
name = "overview"
speed = 8
far = 0.2
kinds = ["avatar"]
shares = [0.3]
[end]
"""

var player := AuteurPlayerCamera.new()
var body: Walker


func _ready() -> void:
	wall(Vector3(0, -0.5, 0), Vector3(400, 1, 400))
	body = hero(Vector3.ZERO, [player])


func add(rig: AuteurRig, fields := {}, parent: Node = self) -> AuteurRig:
	rig.priority = 1
	rig.blend_time = 0
	for field: StringName in fields:
		rig.set(field, fields[field])
	parent.add_child(rig)
	return rig


func zone(centre: Vector3, size: Vector3, rig: AuteurRig) -> AuteurZone:
	var area := AuteurZone.new()
	area.position = centre
	area.add_child(collider(box(size)))
	area.rig = rig
	return area


func test_priority_blends_and_signals() -> void:
	await frames(3)
	var host := player.host
	var fixed := add(AuteurFixed.new(), {position = Vector3(6, 3, 0), blend_time = 0.5, blend_curve = AuteurRig.BlendCurve.LINEAR})
	var told := [heard(fixed.went_on_air), heard(player.went_off_air), heard(host.shot_began, 1), heard(host.blend_finished)]
	var cuts := heard(host.cut)
	await frames(15)
	expect(camera().global_position.x > 1 and camera().global_position.x < 5.5, "the blend is under way")
	await frames(60)
	expect_near(camera().global_position, fixed.position, 0.01, "the blend has arrived")
	expect_framed(body, "a rig with no subject films the hero")
	expect(told.all(func(times: Array) -> bool: return times.size() == 1) and cuts.is_empty(), "each signal came once: %s" % [told])
	player.blend_from = {player.get_path_to(fixed): 0.0}
	player.priority = 2
	await frames(3)
	expect(cuts.size() == 1 and player.is_on_air(), "the pair has a cut of its own")


func test_a_rig_that_frees_itself_on_air_hands_back() -> void:
	var fixed := add(AuteurFixed.new(), {position = Vector3(6, 3, 0)})
	fixed.went_on_air.connect(fixed.queue_free)
	await frames(5)
	expect(player.is_on_air(), "the player's camera is back")


func test_a_locked_camera_needs_no_subject_and_moves_with_its_node() -> void:
	body.free()
	var fixed := add(AuteurFixed.new(), {pans = false, position = Vector3(1, 2, 3), rotation_degrees = Vector3(-10, 40, 0)})
	await frames(5)
	fixed.position.x += 1
	await frames(5)
	expect_near(camera().global_position, fixed.position, 1e-3, "the place")
	expect_near(camera().global_rotation_degrees, fixed.rotation_degrees, 1e-2, "the direction")


func test_a_locked_camera_cuts_away_to_a_place_that_the_hero_cannot_see() -> void:
	wall(Vector3(10, 0, 0), Vector3(1, 200, 200))
	await frames(5)
	var lost := heard(player.host.subject_lost)
	var fixed := add(AuteurFixed.new(), {pans = false, position = Vector3(20, 2, 0)})
	await frames(60)
	expect_near(camera().global_position, fixed.position, 1e-3, "the place")
	expect(lost.is_empty(), "no subject is lost")
	fixed.active = false
	await frames(180)
	expect_framed(body, "the hero is back")
	fixed.position.x = 5
	fixed.blend_time = 0.5
	fixed.active = true
	await frames(15)
	expect(camera().global_position.x > 0.5 and camera().global_position.x < 4.5, "it blends, at %s" % camera().global_position)


func test_a_tripod_blends_to_where_its_node_is_moved() -> void:
	var fixed := add(AuteurFixed.new(), {position = Vector3(6, 3, 0)})
	await frames(5)
	create_tween().tween_property(fixed, "position:z", 4.0, 0.5)
	await frames(180)
	expect_near(camera().global_position, Vector3(6, 3, 4), 0.01, "the place")


func test_a_host_can_choose_the_rig_that_sees_its_subject() -> void:
	wall(Vector3(-3, 2, 0), Vector3(1, 8, 20))
	var clear := add(AuteurFixed.new(), {position = Vector3(6, 3, 0)})
	add(AuteurFixed.new(), {position = Vector3(-6, 3, 0), priority = 2})
	player.host.style = AuteurStyle.new()
	player.host.style.set("switcher_choose", "view")
	await frames(180)
	expect(clear.is_on_air(), "the rig behind the wall is passed over")


func test_a_rail_keeps_nearest_or_goes_to_its_mark() -> void:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3(-10, 0, 0))
	path.curve.add_point(Vector3(10, 0, 0))
	path.position = Vector3(3, 3, 6)
	add_child(path)
	var rail := add(AuteurRail.new(), {}, path)
	await frames(30)
	expect_near(camera().global_position, Vector3(0, 3, 6), 0.05, "the nearest place")
	rail.keeps_nearest = false
	rail.progress = 0.75
	await frames(180)
	expect_near(camera().global_position, Vector3(8, 3, 6), 0.05, "the mark")
	expect_error("%s: a rail needs a Path3D" % add(AuteurRail.new()).get_path())


func test_a_group_fits_everyone_and_outlives_its_leader() -> void:
	var members: Array[Node3D] = [hero(Vector3(-9, 0, 0)), hero(Vector3(9, 0, 0))]
	var group := add(AuteurGroup.new(), {members = members.duplicate()})
	await frames(120)
	for member in members:
		expect_framed(member, "a member")
	expect_near(camera_yaw(), 0.0, 1.0, "it looks along -Z")
	var cuts := heard(group.host.cut)
	members[0].free()
	await frames(240)
	expect(group.is_on_air() and cuts.is_empty(), "it goes on without a cut")
	expect_near(camera().global_position.x, 9.0, 0.1, "it is on the one that is left")


func test_a_side_on_camera_is_orthographic_and_keeps_to_its_plane() -> void:
	add(AuteurGroup.new(), {holds_to_plane = true, position = Vector3(0, 0, 15), lens_orthographic = true, lens_ortho_height = 12})
	body.pace = Vector3(2, 0, -1)
	await frames(120)
	expect(camera().projection == Camera3D.PROJECTION_ORTHOGONAL and is_equal_approx(camera().size, 12), "the lens")
	expect_near(camera().global_position, Vector3(3.7, 1, 15), 0.5, "the place")


func test_follow_trails_and_survives_a_freed_companion() -> void:
	var friend := hero(Vector3(2, 0, -3))
	var follow := add(AuteurFollow.new(), {companions = [friend] as Array[Node3D]}, body)
	body.pace = Vector3(0, 0, -2)
	await frames(60)
	expect_framed(friend, "the companion")
	friend.free()
	await frames(120)
	expect(follow.is_on_air() and camera().global_position.z < 0, "it trails")
	expect_framed(body, "the subject")


func test_a_vehicle_is_chased_and_the_view_widens() -> void:
	add(AuteurVehicle.new(), {}, body)
	body.pace = Vector3(20, 0, 0)
	await frames(180)
	expect_near(camera_yaw(), -90.0, 3.0, "it looks along the travel")
	expect(camera().fov > 70, "the view has widened to %f" % camera().fov)


func test_assist_keeps_the_games_rig_out_of_a_wall() -> void:
	for child: Node in get_children(true).slice(1):
		child.free()
	await frames(2)
	var own := Camera3D.new()
	own.position = Vector3(0, 1, 5)
	own.fov = 50
	own.add_child(AuteurAssist.new())
	hero(Vector3.ZERO, [own])
	await frames(5)
	expect(camera() != own and camera().fov == 50, "another camera has the same lens")
	expect_near(camera().global_position, own.global_position, 1e-4, "in the open it is the rig's pose")
	wall(Vector3(0, 2, 3), Vector3(20, 8, 0.5))
	await frames(90)
	expect(camera().global_position.z < 2.7 and own.position.z == 5, "it is in front of the wall")


func test_a_lock_ends_when_its_target_is_freed() -> void:
	player.lock_target = hero(Vector3(-8, 0, 0))
	await frames(180)
	expect_near(camera_yaw(), 90.0, 15.0, "it faces the target")
	player.lock_target.free()
	await frames(5)
	expect(player.is_on_air() and player.lock_target == null, "the lock has ended")


func test_a_hint_turns_the_view_and_lets_go() -> void:
	var hint := AuteurHint.new()
	hint.position = Vector3(-5, 1, -3)
	add_child(hint)
	await frames(240)
	expect(hint.is_showing() and camera_yaw() > 10, "the view has turned by %f" % camera_yaw())
	hint.free()
	await frames(240)
	expect_near(camera_yaw(), 0.0, 1.0, "the view is the player's again")


func test_an_adaptive_rig_foresees_a_behaviour_and_keeps_its_history() -> void:
	var file := FileAccess.open("user://model.toml", FileAccess.WRITE)
	file.store_string(MODEL)
	file.close()
	var adaptive := AuteurAdaptive.new()
	adaptive.model_file = file.get_path()
	adaptive.strength = 1
	player.add_child(adaptive)
	adaptive.enter("fight")
	adaptive.count("jumps")
	await frames(200)
	var before := camera().global_position
	adaptive.enter("fight")
	await frames(300)
	expect(adaptive.behaviour() == "overview", "the behaviour is " + adaptive.behaviour())
	expect(camera().global_position.distance_to(before) > 0.3, "the shot has changed")
	var empty := adaptive.save()
	adaptive.enter("")
	var history := adaptive.save()
	player.rebuild()
	expect(history != empty and adaptive.save() == history, "the finished stay outlasts the director")


func test_a_shake_reaches_only_cameras_near_it() -> void:
	var shake := AuteurShake.new()
	shake.degrees = 5
	add_child(shake)
	await frames(5)
	var steady := camera().global_basis.z
	for place: float in [100, 0]:
		shake.position.x = place
		shake.shake()
		var most := 0.0
		for frame in 20:
			await frames(1)
			most = maxf(most, rad_to_deg(camera().global_basis.z.angle_to(steady)))
		expect(most > 1 if place == 0 else most < 0.01, "from %f m it shook by %f degrees" % [place, most])


func test_a_zone_puts_its_rig_on_air_while_the_hero_is_inside() -> void:
	var fixed := add(AuteurFixed.new(), {position = Vector3(5, 3, 5)})
	add_child(zone(Vector3(4, 1, 0), Vector3(2, 4, 4), fixed))
	add_child(zone(Vector3(6, 1, 0), Vector3(2, 4, 4), fixed))
	hero(Vector3(4, 0, 1))
	var entries := heard(fixed.went_on_air)
	await frames(10)
	expect(player.is_on_air(), "another body does not count")
	body.pace = Vector3(4, 0, 0)
	await frames(90)
	expect(fixed.is_on_air() and entries.size() == 1, "it stays on air from one zone to the next")
	await frames(60)
	expect(player.is_on_air(), "the player's camera is back")


func test_a_zone_confines_an_orbit_and_a_dolly() -> void:
	for rig: AuteurRig in [player, add(AuteurGroup.new(), {active = false})]:
		var area := zone(Vector3(0, 3, 0), Vector3(20, 8, 4), rig)
		area.activates = false
		area.confines = true
		rig.active = true
		add_child(area)
		await frames(150)
		expect(rig.is_on_air() and camera().global_position.z < 2.01, "it is inside, at %s" % camera().global_position)
		area.free()
		await frames(150)
		expect(camera().global_position.z > 3.5, "it is free again, at %s" % camera().global_position)


func test_split_screen_has_a_host_for_each_viewport() -> void:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(300, 600)
	viewport.add_child(Camera3D.new())
	var host := AuteurHost.new()
	viewport.get_child(0).add_child(host)
	var second := AuteurOrbit.new()
	second.host = host
	hero(Vector3(20, 0, 0), [second])
	add_child(viewport)
	await frames(5)
	host.look(90, 0)
	await frames(5)
	expect(host.stage == player.stage and second.is_on_air() and player.is_on_air(), "they share a stage")
	expect_near(host.core.view().aspect, 0.5, 1e-6, "the second's aspect")
	expect_near(Vector2(host.camera.global_rotation_degrees.y, camera_yaw()), Vector2(-90, 0), 0.01, "only the second turned")


func test_a_rig_with_nothing_to_film_is_named() -> void:
	body.free()
	expect_error("%s: this rig has no subject" % add(AuteurFollow.new()).get_path())
	await frames(5)


func test_one_sided_colliders_are_named() -> void:
	var sheet := ConcavePolygonShape3D.new()
	sheet.set_faces([Vector3(50, 0, 0), Vector3(51, 0, 0), Vector3(50, 1, 0)])
	var shape := collider(sheet)
	shape.name = "Sheet"
	wall(Vector3(0, -9, 0), Vector3.ONE).add_child(shape)
	player.owner = self
	player.host.free()
	var warnings := " ".join(player._get_configuration_warnings())
	expect("/Sheet" in warnings, warnings)
	sheet.backface_collision = true
	expect(player._get_configuration_warnings().is_empty(), "a two-sided one is fine")
