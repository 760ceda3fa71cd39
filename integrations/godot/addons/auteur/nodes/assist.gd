@tool
@icon("../icons/assist.svg")
class_name AuteurAssist
extends AuteurSubjectRig
## Keeps a camera rig that the game already has, and corrects its place to stay out of walls and to show the subject.
##
## The direction of view is always the rig's. Make this node the child of the rig's [Camera3D]. The host films through
## another camera, and leaves that one as it is.

## The node whose pose the game's own rig sets. By default it is this node's parent. If it is a [Camera3D], its field
## of view is used too.
@export var source: Node3D:
	set(value):
		source = value
		rebuild()

var _assist: AuteurNativeAssist
var _source: Node3D
var _source_camera: Camera3D
var _fov: float = 0.0


## Says that the game's rig has jumped, so that the next pose does not continue the last.
func cut() -> void:
	if director != null:
		_assist.cut()


func _create_director() -> AuteurNativeDirector:
	_source = _spared_camera() as Node3D
	_source_camera = _source as Camera3D
	_fov = 0.0
	if _source == null or _source == _host.camera:
		_report("the source must be a Node3D that the game moves, and not the host's own camera")
		return null
	var id: int = _id_of(lead())
	_assist = AuteurNativeAssist.create(id, native_style) if id != 0 and _source.is_inside_tree() else null
	return _assist


func _before_update(_delta: float) -> void:
	if not is_instance_valid(_source) or not _source.is_inside_tree():
		rebuild()
		return
	_assist.steer(_drawn_transform(_source).orthonormalized())
	if _source_camera != null and _source_camera.fov != _fov:
		_fov = _source_camera.fov
		var lens: Dictionary = native_style.lens()
		lens.aspect = _host.aspect
		lens.fov_y = _fov if _source_camera.keep_aspect == Camera3D.KEEP_HEIGHT else AuteurNative.lens_vertical_fov(_fov, _host.aspect)
		if not _assist.set_lens(lens):
			refuse("cannot take the source's field of view")


func _settings_tables() -> PackedStringArray:
	return ["lens", "motion", "hints"]


func _takes_hints() -> bool:
	return true


func _spared_camera() -> Node:
	return source if is_instance_valid(source) else get_parent()
