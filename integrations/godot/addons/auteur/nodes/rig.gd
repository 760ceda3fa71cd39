@tool
@icon("../icons/rig.svg")
@abstract
class_name AuteurRig
extends Node3D
## One way of filming. The host films the active rig of the highest priority.
##
## Every setting that the inspector shows is a property, such as [code]lens_fov_y[/code]. It can be changed or animated
## while the game runs, and overrides [member style].

## Emitted when the host starts to film this rig.
signal went_on_air
## Emitted when the host stops filming this rig.
signal went_off_air

## How a blend spends its time.
enum BlendCurve {
	SETTLE, ## Starts gently and settles like a spring. It is nine tenths done in its time.
	LINEAR, ## Keeps an even pace.
	EASE_IN, ## Starts slowly.
	EASE_OUT, ## Ends slowly.
	EASE_IN_OUT, ## Starts and ends slowly.
}

const _SHORTEST_BLEND: float = 0.1

## Whether the rig may go on air.
@export var active: bool = true:
	set(value):
		active = value
		if _host != null and (_seated != null) != active:
			_take_seat()
## The active rig of the highest priority is on air. Among equals, it is the last to be made active or given one.
@export var priority: int = 0:
	set(value):
		var changes: bool = value != priority
		priority = value
		if changes and _seated != null:
			_host._switcher.set_priority(_seated, priority)
			_host._rigs_changed = true
## Settings that this rig shares with others. Those that are changed on the rig itself override them.
@export var style: AuteurStyle:
	set(value):
		if style != null:
			style.changed.disconnect(_touch_style)
		style = value
		if style != null:
			style.changed.connect(_touch_style)
		_touch_style()
## The host that films this rig. By default it is that of the rig's viewport. Set it for split screen.
@export var host: AuteurHost:
	set(value):
		_chosen_host = value
		if _host != null:
			_detach()
		if is_node_ready():
			_attach()
	get:
		return _host if _host != null else _chosen_host if is_instance_valid(_chosen_host) else null

@export_group("Blend", "blend_")
## The seconds that the camera takes to come to this rig from another. 0 is a cut.
@export_range(0.0, 60.0, 0.1, "exp", "suffix:s") var blend_time: float = 1.0:
	set(value):
		blend_time = value
		_set_blends()
## How the blend to this rig spends its time.
@export var blend_curve: BlendCurve = BlendCurve.SETTLE:
	set(value):
		blend_curve = value
		_set_blends()
## The seconds that the camera takes to come from particular rigs, in place of [member blend_time]. Each key is the
## path from this rig to the other.
@export var blend_from: Dictionary[NodePath, float] = {}:
	set(value):
		blend_from = value
		_set_blends()

## The native director. It is null while the rig cannot film, as when it has no subject.
var director: AuteurNativeDirector
## The stage of the host's world.
var stage: AuteurStage
## The rig's style with its own settings laid over it, as the native library takes it.
var native_style: AuteurNativeStyle:
	get:
		if native_style == null:
			native_style = _build_style()
		return native_style

var _host: AuteurHost
var _chosen_host: AuteurHost
var _feed: AuteurNativeDirector  # The director, inside any others that alter its shot.
var _seated: AuteurNativeDirector  # What the host's switcher holds for this rig.
var _paired: Array[AuteurNativeDirector] = []
var _values: Dictionary[StringName, Variant] = {}
# A setting that is no longer overridden is still saved, since a scene that this one is built on may override it.
var _reverted: Dictionary[StringName, Variant] = {}
var _style_changed: bool = false
var _actor_ids: Array[int] = []
var _zones: Array[Area3D] = []  # The zones that hold this rig's subject.
var _confines: Dictionary = {}  # The convex shape that a zone keeps the camera in, if any.
var _refusal: String = ""
var _rehearsing: bool = false  # Whether this is the viewfinder's copy of a rig, whose refusals that panel shows.


## Whether the host is filming this rig.
func is_on_air() -> bool:
	return _host != null and _host.rig_on_air == self


## The nodes that the rig films. The first leads.
func subjects() -> Array[Node3D]:
	return []


## Makes the native director afresh. The rig does this by itself when its subject changes.
func rebuild() -> void:
	update_configuration_warnings()
	if _host == null:
		return
	_actor_ids.clear()
	_style_changed = false
	director = _create_director()
	_feed = null
	if director != null:
		_feed = _wrap(director)
		for node: Node3D in subjects():
			_id_of(node)
	_take_seat()


## Reports an error with this node's path and the native library's reason. The same error is not repeated.
func refuse(what: String) -> void:
	var reason: String = AuteurNative.error()
	_report(what + ": " + reason if reason else what)


# A subclass makes its director here, with `native_style`. It returns null while it cannot, and is then asked again.
@abstract func _create_director() -> AuteurNativeDirector


# This is called before each update of the host while the rig is active, with the real seconds since the last.
func _before_update(_delta: float) -> void:
	pass


# These are the tables of settings that the inspector shows.
func _settings_tables() -> PackedStringArray:
	return ["lens", "motion"]


# These are the settings in which this kind of rig differs from the library's defaults.
func _own_defaults() -> Dictionary[StringName, Variant]:
	return {}


# A subclass may put its director inside others here.
func _wrap(inner: AuteurNativeDirector) -> AuteurNativeDirector:
	return inner


# This is the direction of view that a turn and a tilt would lead to from `view`.
func _looked(view: Basis, _look: Vector3) -> Basis:
	return view


# This is a node that must not become the host's camera.
func _spared_camera() -> Node:
	return null


# This is called while the rig has no director and the host has nothing else to film.
func _explain_wait() -> void:
	pass


func _on_hero_changed() -> void:
	pass


func _confine() -> void:
	if _host != null:
		_host._check_confines()


# This says whether the host must apply the rig's confines, which only a dolly can take itself.
func _needs_confining() -> bool:
	return not _confines.is_empty()


# This is called when an actor that the rig films has been freed.
func _lose_actor(_id: int) -> void:
	var filmed_by: AuteurHost = _host if is_on_air() else null
	rebuild()
	if director == null and is_instance_valid(filmed_by):
		filmed_by.subject_lost.emit()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_POST_ENTER_TREE:
			if is_node_ready():
				_attach.call_deferred()
		NOTIFICATION_READY:
			_attach()
		NOTIFICATION_EXIT_TREE:
			_detach()


func _get_property_list() -> Array[Dictionary]:
	return AuteurSettings.properties(_settings_tables(), _values.merged(_reverted))


func _get(property: StringName) -> Variant:
	return _values[property] if property in _values else _property_get_revert(property)


func _set(property: StringName, value: Variant) -> bool:
	if not _property_can_revert(property):
		return false
	if property in _values:
		_reverted[property] = true
	var refusal: String = AuteurSettings.store(_values, property, value, _property_get_revert(property))
	if refusal.is_empty():
		_touch_style()
	else:
		_report(refusal)
	return true


func _property_can_revert(property: StringName) -> bool:
	return property in AuteurSettings.all()


func _property_get_revert(property: StringName) -> Variant:
	if not _property_can_revert(property):
		return null
	if style != null and property in style.values:
		return style.values[property]
	return _own_defaults().get(property, AuteurSettings.default_of(property))


func _attach() -> void:
	if _host != null or not is_inside_tree() or Engine.is_editor_hint():
		return
	var found: AuteurHost = _chosen_host if is_instance_valid(_chosen_host) else AuteurHost.of(self, _spared_camera())
	if found._viewport == null:
		# The host that was chosen is not in the tree yet.
		if not found.tree_entered.is_connected(_attach):
			found.tree_entered.connect(_attach, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
		return
	_host = found
	_host.rigs.append(self)
	stage = _host.stage
	stage.actor_removed.connect(_on_actor_removed)
	rebuild()


func _detach() -> void:
	if _host == null:
		return
	if is_instance_valid(stage):
		stage.actor_removed.disconnect(_on_actor_removed)
	_host.rigs.erase(self)
	director = null
	_feed = null
	_take_seat()
	_host = null


func _take_seat() -> void:
	_host._waiting.erase(self)
	if active and _feed == null and self in _host.rigs:
		_host._waiting.append(self)
	var held: AuteurNativeDirector = _seated
	_seated = _feed if active else null
	if held != _seated:
		_paired.clear()
		_host._seat(self, held, _seated)


func _set_blends() -> void:
	if _seated == null:
		return
	var switcher: AuteurNativeSwitcher = _host._switcher
	if not (switcher.set_blend(_seated, _blend_of(blend_time)) and switcher.set_curve(_seated, blend_curve)):
		refuse("cannot set the blend")
	for other: AuteurNativeDirector in _paired:
		switcher.remove_pair_blend(other, _seated)
	_paired.clear()
	for path: NodePath in blend_from:
		var other: AuteurRig = get_node_or_null(path) as AuteurRig
		if other == null or other._seated == null or other._host != _host:
			continue
		if switcher.set_pair_blend(other._seated, _seated, _blend_of(blend_from[path]), blend_curve):
			_paired.append(other._seated)
		else:
			refuse("cannot set the blend from %s" % path)


static func _blend_of(seconds: float) -> float:
	return maxf(seconds, _SHORTEST_BLEND) if seconds > 0.0 else seconds


# Returns the id of a node's actor, or 0 if the node is missing, and notes that the rig depends on that actor.
func _id_of(node: Variant) -> int:
	var actor: AuteurActor = stage.actor_for(node) if is_instance_valid(node) else null
	if actor == null:
		return 0
	if actor.id not in _actor_ids:
		_actor_ids.append(actor.id)
	return actor.id


# With threaded physics the host films the physics ticks, and interpolates between them itself.
func _drawn_transform(node: Node3D) -> Transform3D:
	return node.global_transform if stage.threaded else node.get_global_transform_interpolated()


func _on_actor_removed(id: int) -> void:
	if id in _actor_ids:
		_actor_ids.erase(id)
		_lose_actor(id)


func _touch_style() -> void:
	native_style = null
	_style_changed = true


func _restyle() -> void:
	_style_changed = false
	if not _feed.set_style(native_style):
		refuse("cannot take the new settings")


func _build_style() -> AuteurNativeStyle:
	var built: AuteurNativeStyle = AuteurNativeStyle.create()
	var values: Dictionary[StringName, Variant] = _own_defaults()
	if style != null:
		built.copy_from(style.core)
		values.merge(style.values, true)
	values.merge(_values, true)
	var refusal: String = AuteurSettings.apply(values, built)
	if not refusal.is_empty():
		_report(refusal)
	return built


func _report(why: String) -> void:
	if why != _refusal:
		_refusal = why
		if not _rehearsing:
			push_error("%s: %s" % [get_path() if is_inside_tree() else name, why])
