extends "res://tests/case.gd"
## What the viewfinder and the gizmos show. editor_check.gd runs them in the editor itself.

const Studio := preload("res://tests/studio.gd")
const Rehearsal := preload("res://addons/auteur/editor/rehearsal.gd")
const Guides := preload("res://addons/auteur/editor/guides.gd")
const Outlines := preload("res://addons/auteur/editor/outlines.gd")

var _room := Studio.room()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_room) and _room.get_parent() == null:
		_room.free()


func _rehearse(rig: AuteurRig, sentence := "") -> Rehearsal:
	await get_tree().physics_frame
	return Rehearsal.new(_room, rig, sentence, get_viewport().get_visible_rect().size.aspect(), self)


func _expect_as_in_the_game(rig: AuteurRig) -> Rehearsal:
	add_child(_room)
	await frames(60)
	var rehearsal := await _rehearse(rig)
	rehearsal.settle()
	expect(rehearsal.refusal == "", rehearsal.refusal)
	expect_near(rehearsal.core.pose().origin, rig.host.camera.position, 0.05, "place")
	expect_near(rehearsal.core.pose().basis.z, rig.host.camera.basis.z, 0.01, "direction")
	expect_near(rehearsal.core.fov(), rig.host.camera.fov, 0.1, "lens")
	return rehearsal


func test_an_orbit_is_pushed_in_by_a_wall_as_in_the_game() -> void:
	Studio.block(_room, "Wall", Vector3(0, 2, 2.5), Vector3(20, 4, 0.2))
	var rig: AuteurPlayerCamera = Studio.add(_room.get_node("Hero"), AuteurPlayerCamera.new(), "Player")
	rig.set(&"lens_fov_y", 48.0)
	var rehearsal := await _expect_as_in_the_game(rig)
	expect(rehearsal.core.pose().origin.z < 2.4, "the wall shortens the arm")


func test_a_rail_finds_its_path_among_its_parents() -> void:
	var path: Path3D = Studio.add(_room, Path3D.new(), "Path", Vector3(0, 2, 5))
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3.LEFT * 4)
	path.curve.add_point(Vector3.RIGHT * 4)
	var rig: AuteurRail = Studio.add(path, AuteurRail.new(), "Rail")
	rig.subject = _room.get_node("Hero")
	await _expect_as_in_the_game(rig)


func test_a_zone_confines_an_orbit_as_in_the_game() -> void:
	var zone: AuteurZone = Studio.add(_room, AuteurZone.new(), "Zone", Vector3.UP * 2.1)
	zone.confines = true
	var box := BoxShape3D.new()
	box.size = Vector3(6, 4, 5)
	(Studio.add(zone, CollisionShape3D.new(), "Shape") as CollisionShape3D).shape = box
	var rig: AuteurOrbit = Studio.add(zone, AuteurOrbit.new(), "Orbit")
	rig.subject = _room.get_node("Hero")
	expect((await _expect_as_in_the_game(rig)).core.pose().origin.z < 2.51, "the camera is inside")


func test_the_zones_lie_round_the_subject() -> void:
	var rig: AuteurFixed = Studio.add(_room, AuteurFixed.new(), "Tripod", Vector3(3, 2, 5))
	rig.subject = _room.get_node("Hero")
	rig.set(&"dolly_screen_x", 0.2)
	rig.set(&"dolly_dead_zone_x", 0.2)
	rig.set(&"dolly_dead_zone_y", 0.5)
	rig.set(&"dolly_dead_zone_bias_y", 1.0)
	var zones := (await _expect_as_in_the_game(rig)).zones
	expect(Rect2(0.5, 0.0, 0.2, 0.5).is_equal_approx(zones.dead), "the dead zone is %s" % zones.dead)
	expect(Rect2(0.3, 0.0, 0.6, 0.8).is_equal_approx(zones.soft), "the soft zone grows to hold it: %s" % zones.soft)


func test_a_sentence_plays_its_moves_or_is_refused() -> void:
	add_child(_room)
	var rehearsal := await _rehearse(null, "FS on Hero then dolly in to CU on Hero")
	var far := rehearsal.core.focus_distance()
	expect(rehearsal.is_moving() and rehearsal.names == PackedStringArray(["Hero"]), "it has moves to make")
	for step in 300:
		rehearsal.advance(Rehearsal.STEP)
	expect(not rehearsal.is_moving() and rehearsal.core.focus_distance() < far / 2.0, "it ends close")
	expect('did you mean "front"' in (await _rehearse(null, "MS on Hero frnt")).refusal, "the library says why not")
	expect(_room.get_node("Hero").get_child_count(true) == 2, "the hero gains no actor")


func test_gizmos_have_the_sizes_of_their_nodes() -> void:
	var hint: AuteurHint = Studio.add(_room, AuteurHint.new(), "Hint", Vector3(4, 1, 0))
	hint.scale *= 3.0
	var actor: AuteurActor = Studio.add(_room.get_node("Hero"), AuteurActor.new(), "Actor")
	var zone: AuteurZone = Studio.add(_room, AuteurZone.new(), "Zone", Vector3.UP)
	zone.confines = true
	(Studio.add(zone, CollisionShape3D.new(), "Shape") as CollisionShape3D).shape = BoxShape3D.new()
	(Studio.add(zone, AuteurFixed.new(), "Fixed") as AuteurFixed).pans = false
	add_child(_room)
	expect_near(_bounds(Outlines.of(hint).reach).size, Vector3.ONE * 20.0, 1e-3, "a hint's reach ignores its scale")
	expect_near(_bounds(Outlines.of(actor).actor).end, Vector3(0.3, 1.8, 0.3), 1e-3, "an actor's box")
	expect(_bounds(Outlines.of(actor).actor).position.z < -0.5, "an actor's arrow points ahead")
	expect_near(_bounds(Outlines.of(zone).confines).end, Vector3(0.5, 1.5, 0.5), 1e-3, "confines")


static func _bounds(points: PackedVector3Array) -> AABB:
	var box := AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	return box
