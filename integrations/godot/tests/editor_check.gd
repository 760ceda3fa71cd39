@tool
extends Node
## Runs in the editor, when that is given this scene and `-- editor`. It selects every kind of node in turn, and checks
## what the viewfinder shows and that the scene does not change.

const Studio := preload("res://tests/studio.gd")
const Viewfinder := preload("res://addons/auteur/editor/viewfinder.gd")
const SCENE := "res://tests/every_node.tscn"

var _viewfinder: Viewfinder
var _failed := false


func _ready() -> void:
	# The check must outlive this scene, which the editor takes out of the tree when it opens another.
	if "editor" in OS.get_cmdline_user_args() and get_parent() != get_tree().root:
		get_tree().root.add_child.call_deferred((get_script() as GDScript).new())
	elif get_parent() == get_tree().root and Engine.is_editor_hint():
		await _check()
		get_tree().quit(int(_failed))


func _check() -> void:
	var scene := await _open()
	var before := _describe(scene)
	var saved := _save()
	for node in scene.find_children("*"):
		await _select(node)
		if node is AuteurRig and node.name != &"NoSubject" and node.name != &"Conversation":
			_expect("in view" in _viewfinder.status.text, "%s: %s" % [node.name, _viewfinder.status.text])
		if node is AuteurRig or node is AuteurActor or node is AuteurHint or node is AuteurZone:
			_expect(not (node as Node3D).get_gizmos().is_empty(), "%s has no gizmo" % node.name)
	await _select(scene.get_node("NoSubject"))
	_expect("Path3D" in _viewfinder.status.text, "a rail with no path says: " + _viewfinder.status.text)
	await _select(scene.get_node("Hero/Player"))
	_expect(_viewfinder.camera.position.z < 2.9, "the camera is in the wall, at %s" % _viewfinder.camera.position)
	await _type("MS on Ann frnt")
	_expect('did you mean "front"' in _viewfinder.status.text, "a slip says: " + _viewfinder.status.text)
	await _type("FS on Ann then dolly in to CU on Ann")
	var start := _viewfinder.camera.position
	_viewfinder.sentence.text_submitted.emit("")
	await _wait(90)
	_expect(_viewfinder.camera.position.distance_to(start) > 0.2, "a sentence does not play")
	_expect(_describe(scene) == before, "a node or a property has changed")
	var history := EditorInterface.get_editor_undo_redo()
	_expect(history.get_history_undo_redo(history.get_object_history_id(scene)).get_history_count() == 0, "there is an undo")
	_expect(_save() == saved, "the scene is saved differently")

	await _select(scene.get_node("Zone/Fixed"))
	var aim := _viewfinder.camera.basis.z
	(scene.get_node("Hero") as Node3D).position.x += 3.0
	await _wait(90)
	_expect(_viewfinder.camera.basis.z.angle_to(aim) > 0.1, "the picture does not follow an edit")
	RenderingServer.force_draw()
	await _wait(30)
	_expect(not RenderingServer.has_changed(), "the editor goes on drawing while nothing changes")
	scene.get_node("Zone").free()
	await _wait(30)
	_expect("Select a rig" in _viewfinder.status.text, "a deleted rig leaves: " + _viewfinder.status.text)
	await _wait(60)
	_expect(_viewfinder._films_due == 0, "the viewfinder goes on filming with no rig")
	EditorInterface.set_plugin_enabled("auteur", false)
	await _wait(3)
	_expect(not is_instance_valid(_viewfinder), "the panel outlives the plugin")


func _open() -> Node:
	await _wait(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _wait(1)
	EditorInterface.set_plugin_enabled("auteur", true)
	var built := _every_node()
	var packed := PackedScene.new()
	packed.pack(built)
	ResourceSaver.save(packed, SCENE)
	built.free()
	EditorInterface.open_scene_from_path(SCENE)
	EditorInterface.set_main_screen_editor("3D")
	await _wait(10)
	_viewfinder = get_tree().root.find_child("AuteurViewfinder", true, false)
	var plugin := EditorPlugin.new()
	plugin.make_bottom_panel_item_visible(_viewfinder)
	plugin.free()
	return EditorInterface.get_edited_scene_root()


func _every_node() -> Node3D:
	var scene := Studio.room()
	var hero: Node3D = scene.get_node("Hero")
	var ann := Studio.person(scene, "Ann", Vector3(2, 0, -4), Color.ROYAL_BLUE)
	Studio.add(ann, AuteurActor.new(), "Actor")
	Studio.block(scene, "Wall", Vector3(0, 1.5, 3), Vector3(3, 3, 0.2))
	var host := Studio.add(Studio.add(scene, Camera3D.new(), "Camera", Vector3(-12, 2, 0)), AuteurHost.new(), "Host")
	for effect: AuteurEffect in [AuteurFade.new(), AuteurFocus.new(), AuteurOverlay.new()]:
		Studio.add(host, effect, _kind_of(effect))
	Studio.add(hero, AuteurPlayerCamera.new(), "Player")
	for node: Node in [AuteurOrbit.new(), AuteurFollow.new(), AuteurVehicle.new(), AuteurGroup.new(), AuteurShake.new()]:
		Studio.add(scene, node, _kind_of(node))
	(scene.get_node("Group") as AuteurGroup).members = [hero, ann]
	Studio.add(scene.get_node("Orbit"), AuteurAdaptive.new(), "Adaptive")
	Studio.add(Studio.add(scene, Node3D.new(), "OwnRig", Vector3(0, 1.5, 2.5)), AuteurAssist.new(), "Assist")
	Studio.add(scene, AuteurHint.new(), "Hint", Vector3(-3, 1, -5))
	var path: Path3D = Studio.add(scene, Path3D.new(), "Path", Vector3(-6, 2, 0))
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3.FORWARD * 4)
	path.curve.add_point(Vector3.BACK * 4)
	Studio.add(path, AuteurRail.new(), "Rail")
	Studio.add(scene, AuteurRail.new(), "NoSubject")
	var zone: AuteurZone = Studio.add(scene, AuteurZone.new(), "Zone", Vector3(4, 2, 3))
	zone.confines = true
	(Studio.add(zone, CollisionShape3D.new(), "Shape") as CollisionShape3D).shape = BoxShape3D.new()
	Studio.add(zone, AuteurFixed.new(), "Fixed")
	for node: Node in [AuteurShot.new(), AuteurLive.new(), AuteurConversation.new(), AuteurReplay.new()]:
		Studio.add(scene, node, _kind_of(node))
	(scene.get_node("Shot") as AuteurShot).sentence = "OTS Hero on Ann"
	return scene


static func _kind_of(node: Node) -> String:
	return str((node.get_script() as Script).get_global_name()).trim_prefix("Auteur")


func _describe(node: Node) -> String:
	var words := str(node.get_path())
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			words += " %s=%s" % [property.name, node.get(property.name)]
	for child in node.get_children(true):
		words += "\n" + _describe(child)
	return words


func _save() -> String:
	EditorInterface.save_scene_as(SCENE, false)
	return FileAccess.get_file_as_string(SCENE)


func _select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await _wait(3)


func _type(words: String) -> void:
	_viewfinder.sentence.text = words
	_viewfinder.sentence.text_changed.emit(words)
	await _wait(3)


func _wait(steps: int) -> void:
	for step in steps:
		await get_tree().physics_frame
		await get_tree().process_frame


func _expect(condition: bool, otherwise: String) -> void:
	if not condition:
		_failed = true
		push_error(otherwise)
