@tool
@icon("../icons/host.svg")
class_name AuteurHost
extends Node
## Moves its parent [Camera3D]. It films the rig of the highest priority, and blends from one rig to the next.
##
## A rig makes a host by itself if its viewport has none. Add your own to choose the physics layers, to set the
## player's comfort, or for split screen.

## Emitted each time that the camera has been moved.
signal updated
## Emitted when the picture does not continue the last one.
signal cut
## Emitted when a shot comes on air, by a cut or a blend.
signal shot_began(rig: AuteurRig)
## Emitted when a blend has arrived.
signal blend_finished
## Emitted when the subject has been out of view for a quarter of a second, or is freed.
signal subject_lost
## Emitted when a subject is in view again.
signal subject_found

const _OWN_CAMERA: StringName = &"AuteurCamera"
const _BORROWED: Array[StringName] = [
	&"top_level", &"transform", &"physics_interpolation_mode", &"keep_aspect", &"projection", &"fov", &"size", &"near",
]
const _OneSided = preload("one_sided.gd")
const _TickedView = preload("ticked_view.gd")

static var _host_ids: Array[int] = []

## The physics layers that hide a subject. Put foliage on one of these alone.
@export_flags_3d_physics var view_layers: int = 1:
	set(value):
		view_layers = value
		_configure()
## The physics layers that the camera cannot pass through. Put glass on one of these alone.
@export_flags_3d_physics var camera_layers: int = 1:
	set(value):
		camera_layers = value
		_configure()
## Whether the camera passes through every [CharacterBody3D]. If not, it passes only through actors.
@export var ignore_characters: bool = true:
	set(value):
		ignore_characters = value
		_configure()
## The most physics queries that one update makes. More find better views in cramped places, and cost more time.
@export_range(16, 1024, 1, "or_greater") var query_budget: int = 256:
	set(value):
		query_budget = value
		_configure()
## A style whose Switcher settings say how the rig on air is chosen. With none, it is chosen by priority.
@export var style: AuteurStyle:
	set(value):
		if style != null:
			style.changed.disconnect(_configure)
		style = value
		if style != null:
			style.changed.connect(_configure)
		_configure()

@export_group("Comfort")
## Whether the camera may move from where the player put it in order to show its subject.
@export var allow_corrections: bool = true:
	set(value):
		allow_corrections = value
		_configure()
## Whether the camera may swing back behind its subject.
@export var allow_recentring: bool = true:
	set(value):
		allow_recentring = value
		_configure()
## Whether the camera may turn toward a hint.
@export var allow_hints: bool = true:
	set(value):
		allow_hints = value
		_configure()
## Whether the camera may cut to regain a subject that is out of sight.
@export var allow_cuts: bool = true:
	set(value):
		allow_cuts = value
		_configure()
## The fastest that the camera turns by itself. 0 is no limit.
@export_range(0.0, 720.0, 1.0, "suffix:°/s") var max_turn_rate: float = 0.0:
	set(value):
		max_turn_rate = value
		_configure()
## The hardest that the camera accelerates by itself. 0 is no limit.
@export_range(0.0, 200.0, 0.1, "suffix:m/s²") var max_acceleration: float = 0.0:
	set(value):
		max_acceleration = value
		_configure()
## The most that the camera shakes or sways. 0 turns both off.
@export_range(0.0, 20.0, 0.1, "suffix:°") var max_shake: float = 20.0:
	set(value):
		max_shake = value
		_configure()

## The camera that the host moves.
var camera: Camera3D
## The native camera.
var core: AuteurNativeCamera = AuteurNativeCamera.create()
## The native camera whose view was last shown. It is [member core] except in a [member takeover].
var shown: AuteurNativeCamera = core
## The level, as the native camera queries it.
var world: AuteurNativeWorld = AuteurNativeWorld.create()
## The stage of the camera's world.
var stage: AuteurStage
## The rig that is being filmed, if any.
var rig_on_air: AuteurRig
## The rigs that use this host, whether they are active or not.
var rigs: Array[AuteurRig] = []
## The subject of any rig that names none. An [AuteurPlayerCamera] sets this to its own.
var hero: Node3D:
	set(value):
		if value != hero:
			hero = value
			for rig: AuteurRig in rigs:
				rig._on_hero_changed()
## The width of the viewport over its height.
var aspect: float = 16.0 / 9.0
## Set this while the player holds the movement stick, so that a cut does not change the way that the hero runs.
var moving: bool = false
## Set this while the player aims. The camera then avoids walls along the line of aim, so the crosshair stays put.
var aiming: bool = false
## While this is valid, it is called with the real seconds of each step in place of the host's own update. It may
## query physics, and calls [method show_view].
var takeover: Callable

var _switcher: AuteurNativeSwitcher = AuteurNativeSwitcher.create()
var _viewport: Viewport
var _fed: Array[AuteurRig] = []  # The rigs that the switcher holds.
var _waiting: Array[AuteurRig] = []  # The active rigs that cannot make a director yet.
var _rigs_changed: bool = false
var _by_view: bool = false
var _look: Vector3 = Vector3.ZERO  # The turn, tilt and zoom that the camera has yet to be given.
var _confined: AuteurNativeShot  # It exists while a rig has confines that its director cannot take.
var _controls: AuteurRig  # The one player's camera whose input counts.
var _ticked: _TickedView
var _holds_camera: bool = false
var _camera_before: Dictionary[StringName, Variant] = {}  # How the game had its camera, unless the host made it.
var _one_sided: int = 0
var _refusal: String = ""


## The host of the viewport that a node is in. If there is none, one is added to the current [Camera3D], or to a new
## camera if there is none or if that is [param spare].
static func of(node: Node, spare: Node = null) -> AuteurHost:
	if node == null or not node.is_inside_tree():
		push_error("AuteurHost.of: %s is not in the tree" % node)
		return null
	var viewport: Viewport = node.get_viewport()
	var found: AuteurHost = null
	for host_id: int in _host_ids:
		var host: AuteurHost = instance_from_id(host_id) as AuteurHost
		if host._viewport == viewport and (found == null or host.camera.current):
			found = host
	if found != null:
		return found
	found = AuteurHost.new()
	found.name = "AuteurHost"
	var current: Camera3D = viewport.get_camera_3d()
	if current != null and current != spare:
		AuteurStage._adopt(current, found)
	else:
		current = _camera_like(current)
		current.add_child(found)
		var scene: Node = node
		while scene != viewport and scene.get_parent() != viewport:
			scene = scene.get_parent()
		AuteurStage._adopt(scene, current)
	found._open(current, viewport)
	return found


## Turns the view to the right and tilts it up, in degrees. A [param zoom] of 1 halves the distance. An orbit obeys in
## the same frame.
func look(turn: float, tilt: float, zoom: float = 0.0) -> void:
	var more: Vector3 = Vector3(turn, tilt, zoom)
	if more.is_finite():
		_look += more
	else:
		_refuse("the turn, tilt and zoom must be finite")


## A level basis whose -Z is the way that "forward" should move the player. It is the way that the camera looks, except
## that a cut leaves it alone while [member moving] is set.
func movement_basis() -> Basis:
	return Basis(Vector3.UP, deg_to_rad(core.control_yaw()))


## Puts the view of a native camera on the [Camera3D].
func show_view(source: AuteurNativeCamera) -> void:
	if not _holds_camera:
		if not camera.is_inside_tree():
			return
		_holds_camera = true
		for property: StringName in _BORROWED if camera.name != _OWN_CAMERA else []:
			_camera_before[property] = camera.get(property)
		camera.top_level = true
		camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		camera.keep_aspect = Camera3D.KEEP_HEIGHT
	shown = source
	source.show(camera)
	if _ticked != null:
		_ticked.record(source.pose(), source.cut() != 0, stage._lead_glides())


## Puts the [Camera3D] back as the game had it, unless a rig is active or [member takeover] is set.
func release_camera() -> void:
	if _holds_camera and _fed.is_empty() and _waiting.is_empty() and not takeover.is_valid():
		_holds_camera = false
		for property: StringName in _camera_before:
			camera.set(property, _camera_before[property])
		camera.reset_physics_interpolation()


## Clears [member takeover], and cuts back to the host's own view.
func end_takeover() -> void:
	takeover = Callable()
	if rig_on_air != null:
		show_view(core)
		if _ticked != null:
			_ticked.record(core.pose(), true, false)
	release_camera()
	cut.emit()


static func _camera_like(other: Camera3D) -> Camera3D:
	var made: Camera3D = Camera3D.new()
	made.name = _OWN_CAMERA
	made.current = true
	if other != null:
		for property: StringName in [&"cull_mask", &"environment", &"attributes", &"compositor", &"far"]:
			made.set(property, other.get(property))
	return made


# The world casts its rays with this node, which is quicker than asking the physics space.
func _init() -> void:
	var ray: RayCast3D = RayCast3D.new()
	ray.enabled = false
	ray.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	add_child(ray, false, INTERNAL_MODE_FRONT)
	world.cast_with(ray)


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		camera = get_parent() as Camera3D
	elif not get_parent() is Camera3D:
		push_error("%s: an AuteurHost must be the child of a Camera3D" % get_path())
	elif _viewport == null:
		_open(get_parent() as Camera3D, get_viewport())


func _exit_tree() -> void:
	_close()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_close()


func _get_configuration_warnings() -> PackedStringArray:
	if not get_parent() is Camera3D:
		return ["Make this node the child of the Camera3D that it is to move."]
	return _OneSided.warnings(self, view_layers | camera_layers)


func _open(new_camera: Camera3D, viewport: Viewport) -> void:
	camera = new_camera
	_viewport = viewport
	_host_ids.append(get_instance_id())
	stage = AuteurStage.of(viewport)
	# The stage may be going through its list of hosts, so that list is replaced and not changed.
	stage._hosts = stage._hosts.duplicate()
	stage._hosts.append(self)
	_ticked = _TickedView.new() if stage.threaded else null
	world.set_space(viewport.find_world_3d().space)
	viewport.size_changed.connect(_fit_viewport)
	camera.tree_exiting.connect(_close)
	_fit_viewport()
	_configure()


func _close() -> void:
	if _viewport == null:
		return
	_viewport.size_changed.disconnect(_fit_viewport)
	_viewport = null
	_host_ids.erase(get_instance_id())
	_holds_camera = false
	if is_instance_valid(camera):
		camera.tree_exiting.disconnect(_close)
	if is_instance_valid(stage):
		stage._hosts = stage._hosts.duplicate()
		stage._hosts.erase(self)
	for rig: AuteurRig in rigs.duplicate():
		rig._detach()
		rig._attach.call_deferred()


func _configure() -> void:
	if _viewport == null:
		update_configuration_warnings()
		return
	world.set_layers(view_layers, camera_layers)
	stage._bodies_changed = true
	_switcher.set_style(style.core if style != null else AuteurNativeStyle.create())
	_by_view = style != null and style.get(&"switcher_choose") != 0
	var comfort: Dictionary = {
		corrections = allow_corrections, recentring = allow_recentring, hints = allow_hints, cuts = allow_cuts,
		max_shake = max_shake,
	}
	if max_turn_rate != 0.0:
		comfort.max_turn_rate = max_turn_rate
	if max_acceleration != 0.0:
		comfort.max_acceleration = max_acceleration
	if not (core.set_comfort(comfort) and core.set_budget(query_budget)):
		_refuse(AuteurNative.error())


func _fit_viewport() -> void:
	var size: Vector2 = _viewport.get_visible_rect().size
	if size.x > 0.0 and size.y > 0.0:
		aspect = size.aspect()
		_switcher.set_aspect(aspect)


func _exclude_bodies() -> void:
	world.set_excluded(stage._bodies_to_exclude(ignore_characters))


func _update(game: float, real: float, frame: float) -> void:
	if takeover.is_valid():
		_look = Vector3.ZERO
		takeover.call(frame)
		updated.emit()
		return
	if real == 0.0 and _look == Vector3.ZERO:
		return
	if not _waiting.is_empty():
		for rig: AuteurRig in _waiting.duplicate():
			rig.rebuild()
		if _fed.is_empty() and not _waiting.is_empty():
			_waiting[0]._explain_wait()
	for rig: AuteurRig in _fed:
		if rig._style_changed:
			rig._restyle()
		rig._before_update(real)
	var look_given: Vector3 = _look
	_look = Vector3.ZERO
	if _fed.is_empty() or _viewport == null:
		return
	core.steer(look_given.x, look_given.y, look_given.z, moving, aiming)
	if not core.step(world, stage.core, _switcher if _confined == null else _confined_shot(game, real), game, real):
		var reason: String = AuteurNative.error()
		_refuse("cannot film %s: %s" % [_rig_chosen().get_path(), reason])
		return
	show_view(core)
	if _ticked != null:
		_ticked.allow_for_look(look_given, self)
	var notices: int = core.notices()
	if notices != 0 or _rigs_changed or _by_view:
		_tell(notices)
	if core.one_sided() != _one_sided:
		_one_sided = core.one_sided()
		_OneSided.report(_one_sided)
	updated.emit()


func _confined_shot(game: float, real: float) -> AuteurNativeDirector:
	core.ask(world, stage.core, _switcher, game, real)
	_confined.copy_from(_switcher)
	var rig: AuteurRig = _rig_chosen()
	if rig._needs_confining() and not _confined.set_convex_confines(rig._confines):
		rig.refuse("cannot be confined")
	return _confined


func _check_confines() -> void:
	_confined = null
	for rig: AuteurRig in rigs:
		if rig._needs_confining():
			_confined = AuteurNativeShot.create()


func _show_between_ticks() -> void:
	if _holds_camera and (rig_on_air != null or takeover.is_valid()):
		camera.transform = _ticked.pose_now(_look, rig_on_air)


func _tell(notices: int) -> void:
	var rig: AuteurRig = _rig_chosen()
	if rig != rig_on_air or _rigs_changed:
		_rigs_changed = false
		var subjects: Array[Node3D] = rig.subjects()
		if not subjects.is_empty():
			stage._follow_pace_of(subjects[0])
		_put_on_air(rig)
	if notices & AuteurNative.NOTICE_CUT:
		cut.emit()
	if notices & AuteurNative.NOTICE_ON_AIR and rig_on_air != null:
		shot_began.emit(rig_on_air)
	if notices & AuteurNative.NOTICE_BLEND_FINISHED:
		blend_finished.emit()
	if notices & AuteurNative.NOTICE_SUBJECT_LOST:
		subject_lost.emit()
	if notices & AuteurNative.NOTICE_SUBJECT_FOUND:
		subject_found.emit()


func _rig_chosen() -> AuteurRig:
	var feed: AuteurNativeDirector = _switcher.on_air()
	for rig: AuteurRig in _fed:
		if rig._feed == feed:
			return rig
	return null


func _put_on_air(rig: AuteurRig) -> void:
	var last: AuteurRig = rig_on_air
	rig_on_air = rig
	if last != rig and last != null:
		last.went_off_air.emit()
	if last != rig and is_instance_valid(rig) and rig == rig_on_air:
		rig.went_on_air.emit()


# Brings the switcher into line with a rig. A rig may do this while the host is going through its list of them.
func _seat(rig: AuteurRig, held: AuteurNativeDirector, wanted: AuteurNativeDirector) -> void:
	_rigs_changed = true
	_fed = _fed.duplicate()
	_fed.erase(rig)
	_check_confines()
	if held != null:
		_switcher.remove(held)
	if wanted == null:
		if rig == rig_on_air and (_fed.is_empty() or rig not in rigs):
			_put_on_air(null)
		return
	wanted.set_aspect(aspect)
	_switcher.add(wanted, rig.priority, 0.0)
	_fed.append(rig)
	for each: AuteurRig in _fed:
		each._set_blends()


func _refuse(why: String) -> void:
	if why != _refusal:
		_refusal = why
		push_error("%s: %s" % [get_path() if is_inside_tree() else name, why])
