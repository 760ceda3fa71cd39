extends CanvasLayer
## Draws a host's dissolves and fades, over the 3D picture and under the game's own interface.

const _Self = preload("transition.gd")
const _KEY: StringName = &"_auteur_transition"

var _host: AuteurHost
var _black: ColorRect = ColorRect.new()
var _old_picture: TextureRect = TextureRect.new()
var _old_view: SubViewport
var _last_pose: Transform3D
var _last_fov: float
var _last_near: float
var _last_height: float


## The one that belongs to a host. It is made when first needed.
static func of(host: AuteurHost) -> _Self:
	if not host.has_meta(_KEY):
		var made: _Self = _Self.new()
		made._host = host
		made._note_camera()
		host.set_meta(_KEY, made)
		host.updated.connect(made._on_updated)
		AuteurStage._adopt(host, made)
	return host.get_meta(_KEY)


## Covers the picture with black, from 0, not at all, to 1.
func darken(share: float) -> void:
	_black.visible = share > 0.0
	_black.modulate.a = share


func _init() -> void:
	name = "AuteurTransition"
	layer = -1
	process_mode = PROCESS_MODE_ALWAYS
	_black.color = Color.BLACK
	_old_picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	for cover: Control in [_old_picture, _black]:
		cover.set_anchors_preset(Control.PRESET_FULL_RECT)
		cover.mouse_filter = Control.MOUSE_FILTER_IGNORE
		cover.visible = false
		add_child(cover)


# A host with no rig on air does not update, and its camera may be moved by the game.
func _process(_delta: float) -> void:
	if _host._fed.is_empty() and not _host.takeover.is_valid():
		_clear()
		_note_camera()


func _on_updated() -> void:
	if _host.takeover.is_valid():
		_drop_old_view()
		return
	var is_cut: bool = _host.core.cut() != AuteurNative.CUT_NONE
	if is_cut or _black.visible or _old_picture.visible:
		var view: Dictionary = _host.core.view()
		var left: float = 1.0 - view.transition_progress
		darken(left if view.transition == AuteurNative.TRANSITION_FADE_IN else 0.0)
		if view.transition != AuteurNative.TRANSITION_DISSOLVE or view.cut == AuteurNative.CUT_NEW_SHOT:
			_drop_old_view()
		if view.transition == AuteurNative.TRANSITION_DISSOLVE:
			if _old_view == null:
				_film_old_view()
			_old_picture.modulate.a = left
	_note_camera()


func _note_camera() -> void:
	var camera: Camera3D = _host.camera
	_last_pose = camera.global_transform if camera.is_inside_tree() else camera.transform
	_last_fov = camera.fov
	_last_near = camera.near
	_last_height = camera.size if camera.projection == Camera3D.PROJECTION_ORTHOGONAL else 0.0


# A second camera stays where the last shot ended. A copy of the last frame would hold the game's interface too.
func _film_old_view() -> void:
	var screen: Viewport = _host._viewport
	_old_view = SubViewport.new()
	_old_view.size = screen.get(&"size")
	_old_view.world_3d = screen.find_world_3d()
	_old_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	for property: StringName in [
		&"msaa_3d", &"screen_space_aa", &"scaling_3d_mode", &"scaling_3d_scale", &"use_debanding", &"use_hdr_2d",
		&"positional_shadow_atlas_size",
	]:
		_old_view.set(property, screen.get(property))
	var camera: Camera3D = AuteurHost._camera_like(_host.camera)
	camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	camera.transform = _last_pose
	if _last_height > 0.0:
		camera.set_orthogonal(_last_height, _last_near, camera.far)
	else:
		camera.set_perspective(_last_fov, _last_near, camera.far)
	_old_view.add_child(camera)
	add_child(_old_view)
	_old_picture.texture = _old_view.get_texture()
	_old_picture.visible = true


func _drop_old_view() -> void:
	if _old_view != null:
		_old_picture.visible = false
		_old_picture.texture = null
		_old_view.queue_free()
		_old_view = null


func _clear() -> void:
	darken(0.0)
	_drop_old_view()
