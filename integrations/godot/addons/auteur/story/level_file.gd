extends RefCounted
## Writes what can be seen of a level as a .glb file, in plain colours.

# A take file has glTF's axes, in which forward is +Z and not Godot's -Z. The level must be turned to match.
const _HALF_TURN := Transform3D(Basis(Vector3.LEFT, Vector3.UP, Vector3.FORWARD), Vector3.ZERO)

var _scene := Node3D.new()
var _world: World3D
var _left_out: Array[Node3D]
var _plain_materials: Dictionary[Material, Material] = {}


func _init(world: World3D, left_out: Array[Node3D]) -> void:
	_world = world
	_left_out = left_out


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_scene.free()


## Writes every mesh under [param root] that is in the world and is not left out.
func write(root: Node, path: String) -> Error:
	_scene.name = "Level"
	_gather(root)
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	var error := document.append_from_scene(_scene, state)
	return error if error != OK else document.write_to_filesystem(state, path)


func _gather(node: Node) -> void:
	var spatial := node as Node3D
	if spatial != null:
		if spatial in _left_out or spatial is Camera3D or not spatial.visible:
			return
		if spatial.get_world_3d() == _world:
			_add_meshes_of(spatial)
	for child in node.get_children():
		_gather(child)


func _add_meshes_of(node: Node3D) -> void:
	if node is MeshInstance3D:
		_add(node, (node as MeshInstance3D).mesh, Transform3D.IDENTITY)
	elif node is MultiMeshInstance3D:
		var many := (node as MultiMeshInstance3D).multimesh
		if many != null and many.transform_format == MultiMesh.TRANSFORM_3D:
			for index in many.instance_count if many.visible_instance_count < 0 else many.visible_instance_count:
				_add(node, many.mesh, many.get_instance_transform(index))
	elif node is CSGShape3D or node is GridMap:
		var places_and_meshes: Array = node.call(&"get_meshes")
		for index in range(0, places_and_meshes.size(), 2):
			var place: Transform3D = places_and_meshes[index]
			var mesh: Mesh = places_and_meshes[index + 1]
			_add(node, mesh, place)


func _add(source: Node3D, mesh: Mesh, place: Transform3D) -> void:
	if mesh == null or mesh.get_surface_count() == 0:
		return
	var copy := MeshInstance3D.new()
	copy.name = source.name
	copy.mesh = mesh
	copy.transform = _HALF_TURN * source.global_transform * place
	for surface in mesh.get_surface_count():
		copy.set_surface_override_material(surface, _plain(_material_of(source, mesh, surface)))
	_scene.add_child(copy, true)


func _material_of(source: Node3D, mesh: Mesh, surface: int) -> Material:
	if source is MeshInstance3D:
		return (source as MeshInstance3D).get_active_material(surface)
	var geometry := source as GeometryInstance3D
	if geometry != null and geometry.material_override != null:
		return geometry.material_override
	return mesh.surface_get_material(surface)


# The film command reads only a material's colour, and its transparency, which tells glass and foliage from walls.
func _plain(material: Material) -> Material:
	if not _plain_materials.has(material):
		var plain := StandardMaterial3D.new()
		var standard := material as BaseMaterial3D
		if standard != null:
			plain.albedo_color = standard.albedo_color
			plain.transparency = standard.transparency
		_plain_materials[material] = plain
	return _plain_materials[material]
