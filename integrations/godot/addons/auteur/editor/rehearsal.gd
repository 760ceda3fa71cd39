@tool
extends RefCounted
## Films the edited scene with the native camera, as the game would if nobody moved, and leaves the scene as it was.
##
## The scene is read once, when the rehearsal is made. It may query physics, so make it in a physics step.

const RehearsalStage := preload("rehearsal_stage.gd")
const Guides := preload("guides.gd")
const STEP := 1.0 / 30.0
## The steps that a camera is given to come to rest.
const SETTLING_STEPS := 15

## The native camera. It has a view only if [member refusal] is empty.
var core := AuteurNativeCamera.create()
## Why there is nothing to show, or an empty string.
var refusal := ""
## The names that a sentence may use.
var names: PackedStringArray = []
## The camera that the scene's host moves, if the scene has a host.
var game_camera: Camera3D
## The rig's zones, as the guides take them.
var zones: Dictionary = {}

var _world := AuteurNativeWorld.create()
var _stage: AuteurNativeStage
var _director: AuteurNativeDirector
var _confines: Dictionary = {}  # A zone's confines, if the director cannot take them itself.
var _confined := AuteurNativeShot.create()


## Films [param sentence] or, if that is empty, [param rig]. A sentence has the rig's style, if there is a rig.
## A copy of the rig is put under [param wings] for the length of this call, so give a node outside the scene.
func _init(scene: Node, rig: AuteurRig, sentence: String, aspect: float, wings: Node) -> void:
	var stage := RehearsalStage.new()
	var host := AuteurHost.new()
	_stage = stage.core
	host.stage = stage
	host.aspect = aspect
	_cast(scene, stage, host)
	if rig != null and not (rig.get_script() as Script).is_tool():
		refusal = "Put @tool at the top of %s to see this rig in the editor." % (rig.get_script() as Script).resource_path
	elif not sentence.is_empty():
		_say(sentence, rig.native_style if rig != null else null, 0.0)
	elif rig is AuteurShot and (rig as AuteurShot).sentence:
		_say((rig as AuteurShot).sentence, rig.native_style, (rig as AuteurShot).duration)
	elif rig is AuteurCue:
		refusal = "The game gives %s its shots. Type a sentence to try one." % rig.name
	elif rig != null:
		_stand_in_for(rig, scene, host, wings)
	else:
		refusal = "Select a rig, or type a shot sentence."
	if refusal.is_empty():
		_director.set_aspect(aspect)
		_see_level(scene, rig, stage)
		advance(STEP)
	if refusal.is_empty() and rig != null and sentence.is_empty():
		_find_zones(rig, stage, host.hero)
	# The native stage keeps the actors that the camera is to go on filming.
	stage.core = AuteurNativeStage.create()
	stage.strike()
	stage.free()
	host.free()


## The world that is filmed. A rig may be in a viewport that has one of its own.
static func world_of(scene: Node, rig: AuteurRig) -> World3D:
	return (rig if rig != null else scene).get_viewport().find_world_3d()


## Lets the camera come to rest.
func settle() -> void:
	for step in SETTLING_STEPS:
		advance(STEP)


## Films [param seconds] more.
func advance(seconds: float) -> void:
	if not refusal.is_empty():
		return
	_stage.advance(seconds)
	var shot := _director
	if not _confines.is_empty():
		core.ask(_world, _stage, _director, seconds, seconds)
		_confined.copy_from(_director)
		_confined.set_convex_confines(_confines)
		shot = _confined
	if not core.step(_world, _stage, shot, seconds, seconds):
		refusal = AuteurNative.error()


## Whether a sentence has moves still to make.
func is_moving() -> bool:
	return refusal.is_empty() and _director is AuteurNativeSentence and not (_director as AuteurNativeSentence).finished()


func _cast(scene: Node, stage: AuteurStage, host: AuteurHost) -> void:
	for node: Node in [scene] + scene.find_children("*", "Node3D", true, false):
		if node is AuteurActor or node is CharacterBody3D or node is VehicleBody3D:
			stage.actor_for(node as Node3D)
		elif node is AuteurRig and (node.get_script() as Script).is_tool():
			var subjects := (node as AuteurRig).subjects()
			for subject in subjects:
				stage.actor_for(subject)
			if node is AuteurPlayerCamera and not subjects.is_empty():
				host.hero = subjects[0]
	for actor in stage.actors:
		names.append(_stage.name(actor.id))


func _say(sentence: String, style: AuteurNativeStyle, seconds: float) -> void:
	var director := AuteurNativeSentence.create(style)
	_director = director
	if not director.play(_stage, sentence, seconds):
		refusal = AuteurNative.error()


## A copy of the rig makes the director, on the private stage, so that the user's rig is only ever read.
func _stand_in_for(rig: AuteurRig, scene: Node, host: AuteurHost, wings: Node) -> void:
	var copy: AuteurRig = (rig.get_script() as GDScript).new()
	copy._rehearsing = true
	for property: Dictionary in rig.get_property_list():
		var is_own: bool = property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0 and property.name != "host"
		if is_own and property.usage & PROPERTY_USAGE_STORAGE:
			var value: Variant = rig.get(property.name)
			copy.set(property.name, value.duplicate() if value is Array or value is Dictionary else value)
	copy._values = rig._values.duplicate()
	copy.native_style = null
	copy.active = false
	copy.transform = rig.global_transform
	# What the rig finds among its parents, the copy must be told.
	if rig is AuteurSubjectRig:
		(copy as AuteurSubjectRig).subject = (rig as AuteurSubjectRig).lead()
	if rig is AuteurRail:
		(copy as AuteurRail).path = (rig as AuteurRail).ridden_path()
	if rig is AuteurAssist:
		(copy as AuteurAssist).source = rig._spared_camera() as Node3D
	for node in scene.find_children("*", "Area3D", true, false):
		var zone := node as AuteurZone
		if zone != null and zone.confines and (zone.get_script() as Script).is_tool() and zone.target_rig() == rig:
			copy._confines = zone._convex()
	copy._host = host
	copy.stage = host.stage
	wings.add_child(copy)
	_director = copy._create_director()
	copy.director = _director
	if _director != null:
		copy._before_update(STEP)
	if copy._needs_confining():
		_confines = copy._confines
	refusal = copy._refusal
	if _director == null and refusal.is_empty():
		refusal = "%s has nothing to film. Give it a subject, or type a sentence." % rig.name
	copy._host = null
	copy.free()


func _see_level(scene: Node, rig: AuteurRig, stage: AuteurStage) -> void:
	var host := rig.host if rig != null else null
	for node in scene.find_children("*", "Node", true, false):
		if host == null and node is AuteurHost:
			host = node as AuteurHost
	_world.set_space(world_of(scene, rig).space)
	_world.set_excluded(stage._bodies_to_exclude(false))
	if host != null:
		_world.set_layers(host.view_layers, host.camera_layers)
		core.set_budget(host.query_budget)
		game_camera = host.get_parent() as Camera3D
	else:
		_world.set_layers(1, 1)


func _find_zones(rig: AuteurRig, stage: AuteurStage, hero: Node3D) -> void:
	var style := rig.native_style
	var orbit := rig as AuteurOrbit
	if orbit != null and not orbit.first_person:
		# Over a shoulder, the point that the orbit circles is not in the middle of the frame.
		var actor := stage.actor_for(orbit.lead() if orbit.lead() != null else hero)
		var pivot := actor.feet_transform().origin + Vector3.UP * actor.size.y * style.get_setting("orbit.height")
		zones = Guides.zones_of(style, "orbit", _on_screen(pivot))
	elif rig is AuteurDolly and not (rig is AuteurFixed and not (rig as AuteurFixed).pans):
		zones = Guides.zones_of(style, "dolly", Vector2(style.get_setting("dolly.screen_x"), style.get_setting("dolly.screen_y")))


func _on_screen(point: Vector3) -> Vector2:
	var view: Dictionary = core.view()
	var seen := core.pose().affine_inverse() * point
	var reach: float = view.ortho_height / 2.0 if view.orthographic else -seen.z * tan(deg_to_rad(view.fov_y) / 2.0)
	return Vector2(seen.x / view.aspect, seen.y) / reach if reach > 0.0 else Vector2.ZERO
