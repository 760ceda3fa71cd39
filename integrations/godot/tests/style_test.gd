extends "res://tests/scene_case.gd"


func test_every_setting_is_a_property_with_its_range_and_unit() -> void:
	var listed := {}
	for property in AuteurStyle.new().get_property_list():
		listed[property.name] = property
	expect(AuteurSettings.all().size() == AuteurNative.setting_count(), "no two settings share a name")
	expect(AuteurSettings.all().keys().all(func(name: StringName) -> bool: return name in listed), "each is listed")
	expect(listed.lens_fov_y.hint_string == "1.0,170.0,0.001,suffix:°", listed.lens_fov_y.hint_string)
	expect(listed.dolly_fit.hint_string == "None,Dolly,Zoom", listed.dolly_fit.hint_string)


func test_toml_survives_being_saved_as_a_resource() -> void:
	var style := AuteurStyle.new()
	expect(style.read_toml('[orbit]\nmin_distance = 20\nmax_distance = 40\ndistance = 30\n[dolly]\nfit = "zoom"\n[actions.wave]\nscenery = "dialogue"\n'), "it is read")
	expect(style.get("orbit_distance") == 30 and style.get("dolly_fit") == 2, "the properties have it")
	ResourceSaver.save(style, "res://tests/saved.tres")
	var loaded: AuteurStyle = ResourceLoader.load("res://tests/saved.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	expect(loaded.to_toml() == style.to_toml() and "wave" in loaded.to_toml(), loaded.to_toml())
	var copy := AuteurStyle.new()
	expect(style.save_toml("res://tests/saved.toml") and copy.load_toml("res://tests/saved.toml"), "a file is written and read")
	expect(copy.to_toml() == style.to_toml(), "the file has all of it")


func test_bad_toml_and_bad_values_change_nothing() -> void:
	var style := AuteurStyle.new()
	expect(not style.read_toml("[orbit]\ndistance = 6\nelevaton = 3", "mine.toml") and style.values.is_empty(), "it is refused")
	expect_error("mine.toml")
	var rig := AuteurOrbit.new()
	add_child(rig)
	rig.set("lens_fov_y", 400)
	expect(rig.get("lens_fov_y") == 60, "the value is as it was")
	expect_error("%s: lens_fov_y must be from 1.0 to 170.0" % rig.get_path())
	rig.free()


func test_a_rig_overrides_its_style_and_both_change_live() -> void:
	var rig := AuteurOrbit.new()
	rig.style = AuteurStyle.new()
	hero(Vector3.ZERO, [rig])
	await frames(3)
	rig.style.set("orbit_distance", 6)
	rig.style.set("lens_fov_y", 30)
	create_tween().tween_property(rig, "lens_fov_y", 80.0, 0.5)
	await frames(180)
	expect_near(rig.distance, 6.0, 0.01, "the style's distance")
	expect_near(camera().fov, 80.0, 0.1, "the rig's own field of view")


func test_a_scene_keeps_only_what_the_rig_overrides() -> void:
	var rig := AuteurOrbit.new()
	rig.style = AuteurStyle.new()
	rig.style.set("orbit_distance", 6)
	rig.style.set("orbit_elevation", 30)
	rig.set("orbit_distance", 4)
	var scene := PackedScene.new()
	scene.pack(rig)
	rig.free()
	rig = scene.instantiate()
	rig.style.set("orbit_elevation", 40)
	expect(rig.get("orbit_distance") == 4, "an override that equals the library's default is kept")
	expect(rig.get("orbit_elevation") == 40, "the rest still comes from the style")
	rig.free()


func test_a_scene_keeps_a_setting_that_was_put_back_or_that_its_kind_of_rig_changes() -> void:
	var rig := AuteurGroup.new()
	rig.name = "Group"
	rig.holds_to_plane = true
	rig.set("dolly_elevation", 20)
	rig.set("dolly_distance", 9)
	var base := PackedScene.new()
	base.pack(rig)
	rig.free()
	ResourceSaver.save(base, "res://tests/base.tscn", ResourceSaver.FLAG_CHANGE_PATH)
	var level := Node.new()
	rig = (load("res://tests/base.tscn") as PackedScene).instantiate()
	level.add_child(rig)
	rig.owner = level
	rig.set("dolly_distance", 6)
	var scene := PackedScene.new()
	scene.pack(level)
	level.free()
	level = scene.instantiate()
	expect(level.get_child(0).get("dolly_distance") == 6, "the instance's value, which is the default")
	expect(level.get_child(0).get("dolly_elevation") == 20, "the value that is another kind's default")
	level.free()
	DirAccess.remove_absolute("res://tests/base.tscn")
