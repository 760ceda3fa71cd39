extends RefCounted
## Makes one [MeshInstance3D] or CSG shape see-through, by leaving out a share of its pixels.
##
## [member GeometryInstance3D.transparency] works only in Forward+, so the mesh is drawn with dithering copies of its
## materials. Only the rendering server is told of them: the node and its own materials never change.

## Godot dithers a standard material by its distance. Over a range of this many metres, distance makes no difference.
const DITHER_RANGE := 100000.0
const AMOUNT := &"auteur_fade"
## The noise is that of Jimenez 2014, as in Godot's own dithering, so both kinds of material look alike.
const DITHER := (
	"if (fract(52.9829189 * fract(dot(FRAGCOORD.xy, vec2(0.06711056, 0.00583715)))) < auteur_fade) { discard; }"
)

## How far the mesh is faded, from 0, solid, to 1, unseen.
var amount := 0.0

var _mesh: GeometryInstance3D
var _shaders: Dictionary[Shader, Shader]
var _copies: Dictionary[Material, Material] = {}
var _plain := StandardMaterial3D.new()


## [param shaders] keeps the dithering version of each shader, since compiling one is slow.
func _init(mesh: GeometryInstance3D, shaders: Dictionary[Shader, Shader]) -> void:
	_mesh = mesh
	_shaders = shaders
	# This is how Godot draws a surface that has no material.
	_plain.albedo_color = Color(0.6, 0.6, 0.6).linear_to_srgb()
	_plain.roughness = 0.8
	_plain.metallic = 0.2


## Draws the mesh faded by [member amount], with the materials that it has now.
func draw() -> void:
	var instance := _mesh.get_instance()
	RenderingServer.instance_geometry_set_material_overlay(instance, _rid(_faded(_mesh.material_overlay)))
	RenderingServer.instance_geometry_set_material_override(instance, _rid(_faded(_mesh.material_override)))
	var shape := _shape()
	for surface in shape.get_surface_count() if shape != null else 0:
		var material := _override_of(surface)
		if material == null:
			material = shape.surface_get_material(surface)
		var copy := _faded(material if material != null else _plain)
		RenderingServer.instance_set_surface_override_material(instance, surface, copy.get_rid())


## Draws the mesh with its own materials again.
func lift() -> void:
	if not is_instance_valid(_mesh):
		return
	var instance := _mesh.get_instance()
	RenderingServer.instance_geometry_set_material_overlay(instance, _rid(_mesh.material_overlay))
	RenderingServer.instance_geometry_set_material_override(instance, _rid(_mesh.material_override))
	var shape := _shape()
	for surface in shape.get_surface_count() if shape != null else 0:
		RenderingServer.instance_set_surface_override_material(instance, surface, _rid(_override_of(surface)))


func _override_of(surface: int) -> Material:
	return (_mesh as MeshInstance3D).get_surface_override_material(surface) if _mesh is MeshInstance3D else null


func _shape() -> Mesh:
	if _mesh is MeshInstance3D:
		return (_mesh as MeshInstance3D).mesh
	var placed := (_mesh as CSGShape3D).get_meshes()
	return placed[1] if placed.size() == 2 else null


func _faded(material: Material) -> Material:
	if material == null:
		return null
	if not _copies.has(material):
		_copies[material] = _dithering_copy(material)
	var copy := _copies[material]
	if copy is BaseMaterial3D:
		_fade_standard(material as BaseMaterial3D, copy as BaseMaterial3D)
	elif copy != material:
		_fade_custom(material as ShaderMaterial, copy as ShaderMaterial)
	if material.next_pass != null and copy != material:
		copy.next_pass = _faded(material.next_pass)
	return copy


func _dithering_copy(material: Material) -> Material:
	if material is BaseMaterial3D:
		var standard := material.duplicate() as BaseMaterial3D
		standard.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_DITHER
		return standard
	var custom := material as ShaderMaterial
	if custom == null or custom.shader == null:
		return material
	if not _shaders.has(custom.shader):
		_shaders[custom.shader] = _dithering_shader(custom.shader)
	if _shaders[custom.shader] == null:
		return material
	var copy := ShaderMaterial.new()
	copy.shader = _shaders[custom.shader]
	copy.render_priority = custom.render_priority
	return copy


func _fade_standard(material: BaseMaterial3D, copy: BaseMaterial3D) -> void:
	# This inverts the smoothstep by which Godot turns a distance into the share of pixels to draw.
	var along := 0.5 - sin(asin(2.0 * amount - 1.0) / 3.0)
	copy.distance_fade_min_distance = -DITHER_RANGE * along
	copy.distance_fade_max_distance = DITHER_RANGE * (1.0 - along)
	copy.albedo_color = material.albedo_color
	copy.emission = material.emission
	copy.emission_energy_multiplier = material.emission_energy_multiplier
	copy.uv1_offset = material.uv1_offset


func _fade_custom(material: ShaderMaterial, copy: ShaderMaterial) -> void:
	for uniform: Dictionary in material.shader.get_shader_uniform_list():
		var key: StringName = uniform.name
		copy.set_shader_parameter(key, material.get_shader_parameter(key))
	copy.set_shader_parameter(AMOUNT, amount)


## Returns null for a shader whose fragment function may be in an included file, where it cannot be changed.
static func _dithering_shader(shader: Shader) -> Shader:
	var code := RegEx.create_from_string(r"(?s)//[^\n]*|/\*.*?\*/").sub(shader.code, " ", true)
	var fragment := RegEx.create_from_string(r"\bvoid\s+fragment\s*\(\s*\)\s*\{")
	var opening := "uniform float %s;\nvoid fragment() { %s" % [AMOUNT, DITHER]
	if fragment.search(code) != null:
		code = fragment.sub(code, opening, true)
	elif code.contains("#include"):
		return null
	else:
		code += "\n%s }\n" % opening
	# The copy has no file of its own for a relative path to start from.
	var relative := RegEx.create_from_string(r'#include\s+"(?!\w+://)')
	var dithering := Shader.new()
	dithering.code = relative.sub(code, '#include "%s' % shader.resource_path.get_base_dir().path_join(""), true)
	for uniform: Dictionary in shader.get_shader_uniform_list():
		var key: StringName = uniform.name
		if shader.get_default_texture_parameter(key) != null:
			dithering.set_default_texture_parameter(key, shader.get_default_texture_parameter(key))
	return dithering


static func _rid(material: Material) -> RID:
	return material.get_rid() if material != null else RID()
