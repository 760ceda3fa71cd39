@tool
@icon("../icons/player_camera.svg")
class_name AuteurPlayerCamera
extends AuteurOrbit
## A third-person camera that the player turns with the mouse, the right stick or a finger.
##
## Make it the child of a [CharacterBody3D], and press play. It needs no code, no input map and no [Camera3D]. Use
## [method direction] to move the body the way that the player expects.

## How the mouse turns the view.
enum Mouse {
	CAPTURE, ## The pointer is captured. Escape or a pause frees it, and a click takes it back.
	WHEN_CAPTURED, ## The game captures and frees the pointer. The view turns while it is captured.
	DRAG, ## The view turns while the right button is held.
	OFF, ## The mouse does nothing.
}

## As [member pad], this lets any gamepad turn the view.
const ANY_PAD: int = -1
## As [member pad], this lets no gamepad turn the view.
const NO_PAD: int = -2

const _WHEEL_ZOOM: float = 0.2
const _ZOOM_TIME: float = 0.07  # Seconds. A notch of the wheel is spread out, so that the camera does not jump.
const _STICK_TILT: float = 0.65  # A stick tilts more slowly than it turns, since the tilt has less range.
const _WALKING_PACE: float = 0.2  # Metres a second.

static var _captors: int = 0  # How many of these cameras want the pointer captured.

@export_group("Controls")
## How the mouse turns the view. Its wheel zooms.
@export var mouse: Mouse = Mouse.CAPTURE:
	set(value):
		mouse = value
		if _host != null:
			_capture(mouse == Mouse.CAPTURE)
## The degrees that the view turns for each pixel that the mouse moves.
@export_range(0.01, 1.0, 0.005, "suffix:°/px") var mouse_sensitivity: float = 0.15
## The gamepad whose right stick turns the view. -1 is any, and -2 is none.
@export_range(-2, 7) var pad: int = ANY_PAD:
	set(value):
		pad = value
		_find_pads()
## How fast the view turns when the stick is pushed all the way.
@export_range(10.0, 720.0, 1.0, "suffix:°/s") var stick_speed: float = 200.0
## The share of the stick's travel that is ignored.
@export_range(0.0, 0.9, 0.01) var stick_dead_zone: float = 0.15
## The part of the screen, in shares of its size, in which a finger starts to turn the view. Two fingers zoom. The
## left of the screen is by default left to a movement stick.
@export var touch_area: Rect2 = Rect2(0.35, 0.0, 0.65, 1.0)
## The degrees that the view turns when a finger is drawn across the shorter side of the screen.
@export_range(10.0, 720.0, 1.0, "suffix:°") var touch_sensitivity: float = 160.0
## Whether left and right are swapped.
@export var invert_x: bool = false
## Whether up and down are swapped.
@export var invert_y: bool = false
## Whether the wheel and a pinch zoom.
@export var allow_zoom: bool = true
## Four actions of the input map that turn the view left, right, up and down, in place of the right stick.
@export var look_actions: Array[StringName] = []:
	set(value):
		look_actions = value
		_find_pads()

var _pads: Array[int] = []
var _uses_actions: bool = false
var _fingers: Dictionary[int, Vector2] = {}
var _dragging: bool = false
var _has_captured: bool = false
var _was_captured: bool = false  # Whether the pointer was captured when the game paused.
var _zoom_left: float = 0.0
var _is_told_of_moves: bool = false
var _actor: AuteurActor


## A level basis whose -Z is the way that "forward" should move the player.
func movement_basis() -> Basis:
	return _host.movement_basis() if _host != null else Basis.IDENTITY


## The direction in the world for a movement stick, such as [method Input.get_vector] gives for left, right, forward
## and back. Calling it also tells the camera whether the stick is held, so that a cut does not turn the player round.
func direction(stick: Vector2) -> Vector3:
	_is_told_of_moves = true
	if _host != null and _has_controls():
		_host.moving = stick != Vector2.ZERO
	return movement_basis() * Vector3(stick.x, 0.0, stick.y)


## The node that the rig films: [member subject], the body that the rig is under, or else its parent.
func lead() -> Node3D:
	var found: Node3D = super()
	if _has_named_subject or (found != null and found.is_ancestor_of(self)):
		return found
	var is_in_level: bool = not is_inside_tree() or get_parent() in [get_tree().current_scene, get_tree().edited_scene_root]
	return null if is_in_level else get_parent() as Node3D


func _create_director() -> AuteurNativeDirector:
	var made: AuteurNativeDirector = super()
	_actor = stage.actor_for(lead()) if made != null else null
	if made != null and (_has_controls() or not is_instance_valid(_host.hero)):
		_host.hero = lead()
	return made


func _take_seat() -> void:
	var was_seated: bool = _seated != null
	super()
	if _seated != null and not was_seated:
		_capture(_has_captured or (mouse == Mouse.CAPTURE and can_process()))


# Of several player's cameras on one host, only the last to be on air reads the controls.
func _has_controls() -> bool:
	var holder: AuteurRig = _host._controls if is_instance_valid(_host._controls) else null
	if active and holder != self and (holder == null or holder._host != _host or not holder.active or is_on_air()):
		_host._controls = self
		_host.hero = lead()
	return active and _host._controls == self


func _on_hero_changed() -> void:
	pass


func _before_update(delta: float) -> void:
	if _zoom_left != 0.0:
		var zoom: float = _zoom_left if absf(_zoom_left) < 1e-3 else _zoom_left * (1.0 - exp(-delta / _ZOOM_TIME))
		_zoom_left -= zoom
		_host.look(0.0, 0.0, zoom)
	if (_host._controls == self or _has_controls()) and not _is_told_of_moves and delta > 0.0:
		var move: Vector3 = _actor.last_move
		_host.moving = Vector2(move.x, move.z).length() > _WALKING_PACE * delta * Engine.time_scale


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			Input.joy_connection_changed.connect(_find_pads.unbind(2))
		NOTIFICATION_READY:
			_find_pads()
		NOTIFICATION_EXIT_TREE:
			Input.joy_connection_changed.disconnect(_find_pads.unbind(2))
			_let_go()
		NOTIFICATION_PAUSED:
			_was_captured = _has_captured or _was_captured
			if stage == null or not stage.held:  # A replay pauses the game, but shows no menu to point at.
				_let_go()
		NOTIFICATION_UNPAUSED:
			_capture_again.call_deferred()


# A pause menu often puts back the pointer's mode as it closes, so this comes after it.
func _capture_again() -> void:
	if is_inside_tree() and can_process():
		_capture(_was_captured)
		_was_captured = false


# A captured pointer stays in the middle of the window, where a crosshair's Control would swallow its motion.
func _input(event: InputEvent) -> void:
	if _host == null or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventMouseMotion:
		if mouse != Mouse.OFF and (_dragging or Input.mouse_mode == Input.MOUSE_MODE_CAPTURED):
			_turn((event as InputEventMouseMotion).screen_relative * mouse_sensitivity)
	elif event is InputEventScreenTouch and not event.is_pressed():
		_fingers.erase((event as InputEventScreenTouch).index)
	elif event is InputEventMouseButton and (event as InputEventMouseButton).button_index == MOUSE_BUTTON_RIGHT:
		_dragging = _dragging and event.is_pressed()
	elif event is InputEventJoypadMotion and pad == ANY_PAD and event.device not in _pads:
		_pads.append(event.device)
		set_process(true)


func _unhandled_input(event: InputEvent) -> void:
	if _host == null or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventScreenDrag:
		_drag(event as InputEventScreenDrag)
	elif event is InputEventMagnifyGesture and _fingers.is_empty():
		_zoom(log((event as InputEventMagnifyGesture).factor) / log(2.0))
	elif not event.is_pressed():
		return
	elif event is InputEventScreenTouch:
		var touch: InputEventScreenTouch = event
		if touch_area.has_point(touch.position / get_viewport().get_visible_rect().size):
			_fingers[touch.index] = touch.position
	elif event is InputEventMouseButton and mouse != Mouse.OFF:
		_click(event as InputEventMouseButton)
	elif event is InputEventKey and (event as InputEventKey).keycode == KEY_ESCAPE:
		_capture(false)


func _process(delta: float) -> void:
	if _host == null:
		return
	var stick: Vector2 = Vector2.ZERO
	if _uses_actions:
		stick = Input.get_vector(look_actions[0], look_actions[1], look_actions[2], look_actions[3], 0.0)
	else:
		for device: int in _pads:
			var each: Vector2 = Vector2(Input.get_joy_axis(device, JOY_AXIS_RIGHT_X), Input.get_joy_axis(device, JOY_AXIS_RIGHT_Y))
			if each.length_squared() > stick.length_squared():
				stick = each
	var push: float = minf(inverse_lerp(stick_dead_zone, 1.0, stick.length()), 1.0)
	if push > 0.0:
		# Squaring the push gives fine control near the middle.
		_turn(stick.normalized() * Vector2(1.0, _STICK_TILT) * (push * push * stick_speed * stage.real_seconds(delta)))


func _click(button: InputEventMouseButton) -> void:
	var notches: float = button.factor if button.factor > 0.0 else 1.0
	match button.button_index:
		MOUSE_BUTTON_WHEEL_UP:
			_zoom(_WHEEL_ZOOM * notches)
		MOUSE_BUTTON_WHEEL_DOWN:
			_zoom(-_WHEEL_ZOOM * notches)
		MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT:
			_dragging = _dragging or (mouse == Mouse.DRAG and button.button_index == MOUSE_BUTTON_RIGHT)
			_capture(_has_captured or (mouse == Mouse.CAPTURE and active))


func _drag(drag: InputEventScreenDrag) -> void:
	if drag.index not in _fingers:
		return
	var before: Vector2 = _fingers[drag.index]
	_fingers[drag.index] = drag.position
	if _fingers.size() == 1:
		var size: Vector2 = get_viewport().get_visible_rect().size
		_turn((drag.position - before) * (touch_sensitivity / minf(size.x, size.y)))
	elif _fingers.size() == 2:
		for index: int in _fingers:
			if index != drag.index:
				var other: Vector2 = _fingers[index]
				_zoom(log(maxf(other.distance_to(drag.position), 1.0) / maxf(other.distance_to(before), 1.0)) / log(2.0))


# The degrees are to the right and down, as on the screen.
func _turn(degrees: Vector2) -> void:
	if _has_controls():
		_host.look(-degrees.x if invert_x else degrees.x, degrees.y if invert_y else -degrees.y)


func _zoom(doublings: float) -> void:
	if allow_zoom and _seated != null and _has_controls() and is_finite(doublings):
		_zoom_left += doublings


func _capture(wanted: bool) -> void:
	if Engine.is_editor_hint():
		return
	_captors += int(wanted) - int(_has_captured)
	if wanted and DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE):
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif _has_captured and _captors == 0:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	_has_captured = wanted


func _let_go() -> void:
	_capture(false)
	_fingers.clear()
	_dragging = false


func _find_pads() -> void:
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	_pads = Input.get_connected_joypads()
	if pad != ANY_PAD:
		_pads.assign([] if pad == NO_PAD else [pad])
	_uses_actions = look_actions.size() == 4 and look_actions.all(InputMap.has_action)
	if not _uses_actions and not look_actions.is_empty():
		_report("look_actions must name four actions of the input map, for left, right, up and down")
	set_process(_uses_actions or not _pads.is_empty())
