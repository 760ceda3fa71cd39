extends "res://tests/case.gd"
## Fading, depth of field and the overlay. The tests that read pixels do so only when there is a display.

const Studio := preload("res://tests/studio.gd")
const Veil := preload("res://addons/auteur/effects/veil.gd")
const MATRIX = true

var _room: Node3D
var _hero: CharacterBody3D
var _camera: Camera3D
var _host: AuteurHost
var _rig: AuteurFixed


func _set_up(effect: AuteurEffect) -> void:
	_room = Studio.room()
	_hero = _room.get_node("Hero")
	_camera = Studio.add(_room, Camera3D.new(), "Camera")
	_host = Studio.add(_camera, AuteurHost.new(), "Host")
	_rig = Studio.add(_room, AuteurFixed.new(), "Tripod", Vector3(0, 1.4, 6))
	_rig.subject = _hero
	Studio.add(_host, effect, "Effect")
	add_child(_room)


func _screen() -> StaticBody3D:
	return Studio.block(_room, "Screen", Vector3(0, 1.5, 3), Vector3(3, 3, 0.2), Color.BLUE)


## The share of the pixels at the middle of the picture in which the red hero shows, or -1 if nothing is drawn.
func _red_share() -> float:
	if DisplayServer.get_name() == "headless":
		return -1.0
	await RenderingServer.frame_post_draw
	var picture := get_viewport().get_texture().get_image()
	var red := 0
	for y in 30:
		for x in 10:
			var pixel := picture.get_pixelv(picture.get_size() / 2 + Vector2i(x - 5, y - 15))
			red += int(pixel.r > 2.0 * pixel.b and pixel.r > 2.0 * pixel.g)
	return red / 300.0


func test_an_occluder_fades_and_comes_back() -> void:
	var fade := AuteurFade.new()
	_set_up(fade)
	await frames(5)
	var screen := _screen()
	var mesh: MeshInstance3D = screen.get_node("Mesh")
	await frames(5)
	expect(fade.amount_of(mesh) > 0.0 and fade.amount_of(mesh) < 0.7, "it fades gradually")
	await frames(30)
	expect_near(fade.amount_of(mesh), 0.7, 1e-6, "it fades as far as was asked")
	expect(fade.amount_of(_hero.get_node("Mesh")) == 0.0, "a distant hero stays solid")
	expect(mesh.material_override == null and mesh.get_surface_override_material(0) == null, "the node is untouched")
	var material := mesh.get_active_material(0) as StandardMaterial3D
	expect(material.distance_fade_mode == BaseMaterial3D.DISTANCE_FADE_DISABLED, "its material is untouched")
	screen.position.x = 6.0
	await frames(45)
	expect(fade.amount_of(mesh) == 0.0, "it comes back")


func test_each_kind_of_mesh_is_seen_through_and_is_solid_again() -> void:
	var fade := AuteurFade.new()
	_set_up(fade)
	Studio.add(_room, DirectionalLight3D.new(), "Sun")
	await frames(5)
	var custom := ShaderMaterial.new()
	custom.shader = Shader.new()
	custom.shader.code = "shader_type spatial;\nuniform vec3 tint;\n// void fragment() {\nvoid fragment()\n{ ALBEDO = tint; }"
	custom.set_shader_parameter(&"tint", Vector3(0, 0, 1))
	for kind: String in ["standard", "shader", "no material", "CSG", "imported"]:
		var screen: Node3D = _screen()
		var mesh: GeometryInstance3D = screen.get_node("Mesh")
		if kind == "shader":
			mesh.material_override = custom
		elif kind == "no material":
			((mesh as MeshInstance3D).mesh as BoxMesh).material = null
		elif kind == "CSG":
			screen.free()
			var box: CSGBox3D = Studio.add(_room, CSGBox3D.new(), "Box", Vector3(0, 1.5, 3))
			box.size = Vector3(3, 3, 0.2)
			box.use_collision = true
			screen = box
			mesh = box
		elif kind == "imported":
			mesh.reparent(_room)
			screen.reparent(mesh)
			screen = mesh
		fade.enabled = true
		await frames(25)
		expect_near(fade.amount_of(mesh), 0.7, 1e-6, kind + " fades")
		var through := await _red_share()
		fade.enabled = false
		expect(fade.amount_of(mesh) == 0.0, kind + " is restored")
		await frames(1)
		if through >= 0.0:
			expect_near(through, 0.7, 0.05, "the hero shows through " + kind)
			expect(await _red_share() == 0.0, kind + " hides the hero again")
		screen.free()


func test_a_huge_mesh_or_another_layer_stays_solid() -> void:
	var fade := AuteurFade.new()
	fade.largest_occluder = 2.0
	_set_up(fade)
	await frames(5)
	var mesh: MeshInstance3D = _screen().get_node("Mesh")
	await frames(20)
	expect(not _host.core.occluders().is_empty() and fade.amount_of(mesh) == 0.0, "it is too large")
	fade.largest_occluder = 20.0
	fade.occluder_layers = 2
	await frames(20)
	expect(fade.amount_of(mesh) == 0.0, "it is on another layer")


func test_a_faded_occluder_may_be_freed() -> void:
	var fade := AuteurFade.new()
	_set_up(fade)
	await frames(5)
	var screen := _screen()
	await frames(20)
	screen.free()
	await frames(20)
	expect(fade._veils.is_empty(), "nothing is left of it")


func test_the_hero_fades_when_the_camera_is_close() -> void:
	var fade := AuteurFade.new()
	_set_up(fade)
	_rig.position = Vector3(0, 1.4, 0.55)
	await frames(150)
	var mesh: MeshInstance3D = _hero.get_node("Mesh")
	expect(_host.core.fade() > 0.1, "the camera asks for a fade")
	expect_near(fade.amount_of(mesh), _host.core.fade(), 1e-6, "the hero fades as asked")
	_host.remove_child(fade)
	expect(fade.amount_of(mesh) == 0.0, "taking the node away restores the hero")
	_host.add_child(fade)
	await frames(3)
	expect(fade.amount_of(mesh) > 0.1, "putting it back fades the hero again")
	_rig.active = false
	await frames(3)
	expect(fade.amount_of(mesh) == 0.0, "with no rig on air, the hero is solid")


func test_a_shader_gains_one_dither() -> void:
	var shader := Shader.new()
	for code: String in ["shader_type spatial;", "shader_type spatial;\n/* void fragment() {} */ void fragment() {}"]:
		shader.code = code
		expect(Veil._dithering_shader(shader).code.count("discard") == 1, code)


func test_the_focus_follows_the_subject_and_leaves_shared_attributes_alone() -> void:
	var focus := AuteurFocus.new()
	focus._has_blur = true
	_set_up(focus)
	var shared := CameraAttributesPractical.new()
	shared.exposure_multiplier = 2.0
	_camera.attributes = shared
	await frames(10)
	var lens := _camera.attributes as CameraAttributesPractical
	expect_near(focus.distance, 6.0, 0.2, "the hero is in focus")
	expect(lens.dof_blur_near_distance < 5.5 and lens.dof_blur_far_distance > 6.5 and lens.dof_blur_far_enabled, "sharp zone")
	expect(lens.exposure_multiplier == 2.0 and not shared.dof_blur_far_enabled, "the attributes are a copy")
	for step in 40:
		_hero.position.z -= 0.1
		await frames(1)
	await frames(40)
	expect_near(focus.distance, 10.0, 0.2, "the focus follows")
	focus.free()
	expect(_camera.attributes == shared, "the camera has its own attributes back")
	if RenderingServer.get_current_rendering_method() == "gl_compatibility" and OS.is_debug_build():
		expect_error("Depth of field")


func test_physical_attributes_do_not_change_the_lens() -> void:
	var focus := AuteurFocus.new()
	focus._has_blur = true
	_set_up(focus)
	_camera.attributes = CameraAttributesPhysical.new()
	await frames(10)
	expect_near((_camera.attributes as CameraAttributesPhysical).frustum_focus_distance, 6.0, 0.2, "focus")
	expect_near(_camera.fov, _host.core.fov(), 1e-3, "field of view")


func test_the_overlay_names_the_rig_its_queries_and_what_is_in_the_way() -> void:
	var overlay := AuteurOverlay.new()
	_set_up(overlay)
	_rig.position.x = 2.0
	await frames(150)
	_screen()
	await frames(10)
	for words: String in ["On air: Tripod", "Queries: %d," % _host.core.queries(), "In the way: Screen", " 0% in view"]:
		expect(words in overlay.text, "%s is in %s" % [words, overlay.text])
	expect(overlay._lines.mesh.get_surface_count() > 0, "there are lines")
	var shown := get_viewport().get_visible_rect()
	expect(overlay._map.size.x == 200.0 and overlay._map.get_rect().end.x <= shown.end.x, "the map is on screen")
	var eye := overlay._map.place_of(_camera.position)
	expect_near((overlay._map.place_of(_hero.position) - eye).normalized(), Vector2.UP, 0.01, "the camera looks up the map")
	overlay.enabled = false
	await frames(2)
	expect(_host.find_children("*", "CanvasLayer", true, false).is_empty(), "the text is gone")
	expect(_host.find_children("*", "MeshInstance3D", true, false).is_empty(), "the lines are gone")


func test_an_effect_under_a_rig_finds_the_host() -> void:
	var room := Studio.room()
	var rig: AuteurPlayerCamera = Studio.add(room.get_node("Hero"), AuteurPlayerCamera.new(), "Player")
	var overlay: AuteurOverlay = Studio.add(rig, AuteurOverlay.new(), "Overlay")
	add_child(room)
	await frames(5)
	expect(overlay.host == rig.host and "On air: Player" in overlay.text, overlay.text)
	var other: AuteurHost = Studio.add(Studio.add(room, Camera3D.new(), "Second"), AuteurHost.new(), "Host")
	rig.host = other
	await frames(5)
	expect(overlay.host == other and "On air: Player" in overlay.text, "it follows the rig to another host")
