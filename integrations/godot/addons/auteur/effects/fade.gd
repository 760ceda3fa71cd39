@tool
@icon("../icons/fade.svg")
class_name AuteurFade
extends AuteurEffect
## Fades what hides the subject, and the subject itself when the camera comes too close.

const Veil := preload("veil.gd")
## An occluder stays faded for this many seconds after it was last in the way, so that it does not flicker.
const LINGER := 0.2

## Whether the subject fades out as the camera comes very close to it, as with a wall at its back.
@export var fade_subject := true
## Whether objects between the camera and the subject fade.
@export var fade_occluders := true
## How far an occluder fades, from 0, not at all, to 1, until it is unseen.
@export_range(0.0, 1.0) var occluder_amount := 0.7
## The seconds that an occluder would take to fade out fully, or to come back from that.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var fade_time := 0.2
## Only colliders on these physics layers fade.
@export_flags_3d_physics var occluder_layers := 0xFFFFFFFF
## A mesh that is longer than this never fades as an occluder, since it is likely to be the whole level.
@export_range(0.0, 100.0, 0.1, "or_greater", "suffix:m") var largest_occluder := 20.0

var _veils: Dictionary[int, Veil] = {}
var _shaders: Dictionary[Shader, Shader] = {}
var _seconds_left: Dictionary[int, float] = {}


## How far a mesh is faded now, from 0, solid, to 1, unseen.
func amount_of(mesh: GeometryInstance3D) -> float:
	var veil: Veil = _veils.get(mesh.get_instance_id()) if mesh != null else null
	return veil.amount if veil != null else 0.0


func _follow(core: AuteurNativeCamera) -> void:
	var delta := real_delta()
	var cut := core.cut() != AuteurNative.CUT_NONE
	if cut:
		_seconds_left.clear()
	var wanted := _occluding_meshes(core, delta)
	var subject := _subject_meshes(core)
	for id: int in wanted + subject:
		if not _veils.has(id):
			_veils[id] = Veil.new(instance_from_id(id) as GeometryInstance3D, _shaders)
	var step := 1.0 if cut or fade_time <= 0.0 else delta / fade_time
	for id: int in _veils.keys():
		var veil := _veils[id]
		if id in subject:
			veil.amount = core.fade()
		else:
			veil.amount = move_toward(veil.amount, occluder_amount if id in wanted else 0.0, step)
		if veil.amount > 0.0 and is_instance_id_valid(id):
			veil.draw()
		else:
			veil.lift()
			_veils.erase(id)


func _restore() -> void:
	for veil: Veil in _veils.values():
		veil.lift()
	_veils.clear()
	_seconds_left.clear()


func _subject_meshes(core: AuteurNativeCamera) -> Array[int]:
	var ids: Array[int] = []
	if fade_subject and core == host.core and core.fade() > 0.0 and is_instance_valid(host.rig_on_air):
		var subjects := host.rig_on_air.subjects()
		if not subjects.is_empty() and is_instance_valid(subjects[0]):
			var actor := subjects[0] as AuteurActor
			for mesh in _meshes_under(subjects[0] if actor == null else actor.body):
				ids.append(mesh.get_instance_id())
	return ids


func _occluding_meshes(core: AuteurNativeCamera, delta: float) -> Array[int]:
	if fade_occluders:
		for id: int in core.occluders():
			_seconds_left[id] = LINGER + delta
	var ids: Array[int] = []
	for id: int in _seconds_left.keys():
		_seconds_left[id] -= delta
		var collider := instance_from_id(id) as Node3D
		if collider == null or not collider.is_inside_tree() or _seconds_left[id] <= 0.0:
			_seconds_left.erase(id)
		elif collider.get(&"collision_layer") & occluder_layers != 0:
			for mesh in _meshes_of(collider):
				if (mesh.global_transform * mesh.get_aabb()).get_longest_axis_size() <= largest_occluder:
					ids.append(mesh.get_instance_id())
	return ids


## An imported scene has the collider under its mesh, and a scene that is made by hand has the mesh under its collider.
static func _meshes_of(collider: Node3D) -> Array[GeometryInstance3D]:
	var meshes := _meshes_under(collider)
	if meshes.is_empty() and collider.get_parent() is MeshInstance3D:
		meshes.append(collider.get_parent())
	return meshes


static func _meshes_under(node: Node) -> Array[GeometryInstance3D]:
	var meshes: Array[GeometryInstance3D] = []
	for found: Node in [node] + node.find_children("*", "GeometryInstance3D", true, false):
		if found is MeshInstance3D or found is CSGShape3D:
			meshes.append(found)
	return meshes
