@tool
@icon("../icons/focus.svg")
class_name AuteurFocus
extends AuteurEffect
## Keeps the subject sharp, and blurs what is nearer or farther. Godot's Compatibility renderer draws no such blur.

## How strong the blur is.
@export_range(0.0, 1.0) var amount := 0.1
## How deep the sharp zone is on each side of the subject, as a share of the distance to the subject.
@export_range(0.01, 1.0) var sharp_share := 0.3
## Whether what is in front of the subject is blurred.
@export var blur_near := true
## Whether what is behind the subject is blurred.
@export var blur_far := true
## The seconds that the focus takes to close nine tenths of a change in distance. At a cut it changes at once.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var pull_time := 0.2

## The distance that is in focus now, in metres.
var distance := 0.0

var _has_blur := RenderingServer.get_current_rendering_method() != "gl_compatibility"
var _camera: Camera3D
var _own: CameraAttributes
var _focused: CameraAttributes


func _get_configuration_warnings() -> PackedStringArray:
	if ProjectSettings.get_setting("rendering/renderer/rendering_method") == "gl_compatibility":
		return ["The Compatibility renderer has no depth of field, so this node does nothing. Use Forward+ or Mobile."]
	return []


func _follow(core: AuteurNativeCamera) -> void:
	if core.focus_distance() <= 0.0 or not _has_blur:
		return
	var fresh := _focused == null or _camera != host.camera or _camera.attributes != _focused
	if fresh:
		_borrow(host.camera)
	if fresh or core.cut() != AuteurNative.CUT_NONE or pull_time <= 0.0:
		distance = core.focus_distance()
	else:
		distance = lerpf(core.focus_distance(), distance, pow(0.1, real_delta() / pull_time))
	if _focused is CameraAttributesPhysical:
		_focus_physical(_focused as CameraAttributesPhysical)
	else:
		_focus_practical(_focused as CameraAttributesPractical)


func _restore() -> void:
	if is_instance_valid(_camera) and _camera.attributes == _focused:
		_camera.attributes = _own
	_camera = null
	_own = null
	_focused = null


## Gives the camera a copy of the attributes that it is drawn with, which other cameras may share.
func _borrow(camera: Camera3D) -> void:
	_restore()
	_camera = camera
	_own = camera.attributes
	var source := _own if _own != null else camera.get_world_3d().camera_attributes
	_focused = source.duplicate() if source != null else CameraAttributesPractical.new()
	_keep_lens(func() -> void: camera.attributes = _focused)


func _focus_practical(lens: CameraAttributesPractical) -> void:
	lens.dof_blur_amount = amount
	lens.dof_blur_near_enabled = blur_near
	lens.dof_blur_near_distance = distance * (1.0 - sharp_share)
	lens.dof_blur_near_transition = lens.dof_blur_near_distance / 2.0
	lens.dof_blur_far_enabled = blur_far
	lens.dof_blur_far_distance = distance * (1.0 + sharp_share)
	lens.dof_blur_far_transition = distance


func _focus_physical(lens: CameraAttributesPhysical) -> void:
	_keep_lens(func() -> void: lens.frustum_focus_distance = distance)


## Any change to physical attributes makes Godot overwrite the lens that the host has just set.
func _keep_lens(change: Callable) -> void:
	var fov := _camera.fov
	var near := _camera.near
	change.call()
	_camera.fov = fov
	_camera.near = near
