@tool
@icon("../icons/overlay.svg")
class_name AuteurOverlay
extends AuteurEffect
## Draws what the camera plans to do over the game, and says why it shows this shot and what that costs.

const PlanMap := preload("plan_map.gd")
const MAP_SIZE := 200.0
## The name and colour of each kind of line, in the order of the native camera's inks.
const INKS: Dictionary[String, Color] = {
	"forecast": Color.DEEP_SKY_BLUE,
	"plan": Color.YELLOW,
	"rivals": Color.DARK_GRAY,
	"sight": Color.GREEN,
	"blocked": Color.TOMATO,
	"correction": Color.VIOLET,
	"frame": Color.WHITE,
}
const PROMPTS: PackedStringArray = [
	"",
	"it is the first shot",
	"something happened",
	"this actor is the likeliest to matter next",
	"the last shot had run its course",
	"the last shot's subject was out of view",
	"the last shot's subject left",
	"the editor chose it",
	"the game asked for it",
]
const FATES: PackedStringArray = ["suited less", "blocked", "crosses the line", "a jump cut"]
const CUTS: PackedStringArray = ["none", "a new shot", "a teleport", "the subject was lost", "no safe step"]
const GUARDS: PackedStringArray = ["clear", "sliding along a wall", "giving way", "no safe place"]

## Whether to draw the subjects' forecasts, the camera's plan and its rivals, and the lines of sight.
@export var show_lines := true
## Whether to draw the same lines on a map, seen from above.
@export var show_map := true
## Whether to say which rig is on air and why, how well it sees, and how many physics queries it makes.
@export var show_text := true
## The render layers of the lines. In split screen, give each overlay a layer that only its own camera draws.
@export_flags_3d_render var line_layers := 1

## What the overlay says now, without colours.
var text := ""

var _lines: MeshInstance3D
var _panel: CanvasLayer
var _label: RichTextLabel
var _map: PlanMap
var _last_cut := 0
var _peak_queries := 0


func _follow(core: AuteurNativeCamera) -> void:
	if _lines == null:
		_build()
	var view: Dictionary = core.view()
	if core.cut() != AuteurNative.CUT_NONE:
		_last_cut = core.cut()
		_peak_queries = 0
	_peak_queries = maxi(_peak_queries, view.queries)
	_lines.visible = show_lines
	_lines.layers = line_layers
	_label.visible = show_text
	_map.visible = show_map
	var sketch := core.sketch_lines()
	var key := _draw_lines(sketch) if show_lines or show_map else ""
	_map.show_sketch(sketch, INKS.values(), core.pose(), core.focus_distance())
	text = "\n".join(_why(core.reason()) + _how(view))
	_label.text = (text.replace("[", "[lb]") + "\n" + key).strip_edges()


func _restore() -> void:
	if is_instance_valid(_lines):
		_lines.hide()
		_lines.queue_free()
	if is_instance_valid(_panel):
		_panel.hide()
		_panel.queue_free()
	_lines = null
	text = ""


func _build() -> void:
	var ink := StandardMaterial3D.new()
	ink.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	ink.vertex_color_use_as_albedo = true
	ink.vertex_color_is_srgb = true
	ink.no_depth_test = true
	ink.disable_fog = true
	ink.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_lines = MeshInstance3D.new()
	_lines.mesh = ImmediateMesh.new()
	_lines.material_override = ink
	_lines.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_lines.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_lines.top_level = true
	host.add_child(_lines, false, INTERNAL_MODE_BACK)

	var backing := StyleBoxFlat.new()
	backing.bg_color = Color(0, 0, 0, 0.65)
	backing.set_content_margin_all(8)
	_label = RichTextLabel.new()
	_label.bbcode_enabled = true
	_label.fit_content = true
	_label.autowrap_mode = TextServer.AUTOWRAP_OFF
	_label.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_label.position = Vector2(8, 8)
	_label.add_theme_stylebox_override(&"normal", backing)
	_label.add_theme_font_size_override(&"normal_font_size", 14)
	_label.minimum_size_changed.connect(_label.reset_size)
	_map = PlanMap.new()
	_map.clip_contents = true
	_map.grow_horizontal = Control.GROW_DIRECTION_BEGIN
	_map.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_map.custom_minimum_size = Vector2.ONE * MAP_SIZE
	_panel = CanvasLayer.new()
	_panel.layer = 100
	_panel.add_child(_label)
	_panel.add_child(_map)
	host.add_child(_panel, false, INTERNAL_MODE_BACK)
	_map.set_anchors_and_offsets_preset(Control.PRESET_TOP_RIGHT, Control.PRESET_MODE_MINSIZE, 8)


## Returns the names of the kinds of line that were drawn, each in its colour.
func _draw_lines(sketch: Array) -> String:
	var mesh := _lines.mesh as ImmediateMesh
	mesh.clear_surfaces()
	var key: PackedStringArray = []
	for ink in sketch.size():
		var points: PackedVector3Array = sketch[ink]
		if points.is_empty():
			continue
		var meaning: String = INKS.keys()[ink]
		key.append("[color=#%s]%s[/color]" % [INKS[meaning].to_html(), meaning])
		# In the picture, the frame would be only a flicker along the edge.
		if ink == AuteurNative.INK_FRAME:
			continue
		mesh.surface_begin(Mesh.PRIMITIVE_LINES)
		mesh.surface_set_color(INKS[meaning])
		for point in points:
			mesh.surface_add_vertex(point)
		mesh.surface_end()
	return "  ".join(key)


func _why(reason: Dictionary) -> PackedStringArray:
	if host.takeover.is_valid():
		return ["On air: a replay, or another takeover"]
	var rig := host.rig_on_air
	var said: PackedStringArray = ["On air: %s, at priority %d" % [rig.name, rig.priority] if rig != null else "On air: no rig"]
	if reason.prompt == AuteurNative.PROMPT_NONE:
		return said
	var subject: String = host.stage.core.name(reason.subject)
	said.append("Shot: %s of %s, since %s" % [reason.shot, subject, PROMPTS[reason.prompt]])
	for rival: Dictionary in reason.runners_up:
		if rival.shot != "":
			said.append("    not %s: %s" % [rival.shot, FATES[rival.fate]])
	return said


func _how(view: Dictionary) -> PackedStringArray:
	var said: PackedStringArray = [
		"Subject: %d%% in view. Score: %.2f" % [roundi(100.0 * view.visible), view.score],
		"Queries: %d, and at most %d since the last cut" % [view.queries, _peak_queries],
		"Last cut: %s. Walls: %s" % [CUTS[_last_cut], GUARDS[view.guard]],
	]
	if view.blend < 1.0:
		said.append("Blend: %d%%" % roundi(100.0 * view.blend))
	for id: int in view.occluders:
		var occluder := instance_from_id(id) as Node
		if occluder != null:
			said.append("In the way: %s" % occluder.name)
	return said
