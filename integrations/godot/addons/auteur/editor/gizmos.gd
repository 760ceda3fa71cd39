@tool
extends EditorNode3DGizmoPlugin
## Draws rigs, actors, hints and zones in the editor's 3D view.

const Outlines := preload("outlines.gd")
const COLOURS: Dictionary[String, Color] = {
	"rig": Color(1.0, 0.8, 0.2),
	"link": Color(1.0, 0.8, 0.2, 0.5),
	"actor": Color(0.4, 1.0, 0.6),
	"hint": Color(1.0, 0.5, 1.0),
	"reach": Color(1.0, 0.5, 1.0, 0.4),
	"confines": Color(1.0, 0.45, 0.1),
}
## A click on one of these lines selects the node. The others are so large that they would take clicks from the level.
const CLICKABLE: PackedStringArray = ["rig", "hint"]

var _filmed_id := 0
var _view: Dictionary = {}
var _drawn: Dictionary[int, int] = {}  # From a node's instance id to the hash of its lines.


func _init() -> void:
	for colour: String in COLOURS:
		create_material(colour, COLOURS[colour])


## Draws a rig's lens where the viewfinder found that its camera would be.
func show_view(rig: AuteurRig, view: Dictionary) -> void:
	_filmed_id = rig.get_instance_id() if rig != null else 0
	_view = view
	refresh()


## Draws again each gizmo that is out of date. Most depend on other nodes, of whose changes Godot tells them nothing.
func refresh() -> void:
	for id: int in _drawn.keys():
		var node := instance_from_id(id) as Node3D
		if node == null or not node.is_inside_tree():
			_drawn.erase(id)
		elif _drawn[id] != hash(_lines_of(node)):
			node.update_gizmos()


func _get_gizmo_name() -> String:
	return "Auteur"


# The editor runs no script that lacks @tool, so such a node cannot be asked for its shape.
func _has_gizmo(node: Node3D) -> bool:
	var is_ours := node is AuteurRig or node is AuteurActor or node is AuteurHint or node is AuteurZone
	return is_ours and (node.get_script() as Script).is_tool()


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var node := gizmo.get_node_3d()
	var lines := _lines_of(node)
	_drawn[node.get_instance_id()] = hash(lines)
	for colour: String in lines:
		gizmo.add_lines(lines[colour], get_material(colour, gizmo))
		if colour in CLICKABLE:
			gizmo.add_collision_segments(lines[colour])


func _lines_of(node: Node3D) -> Dictionary[String, PackedVector3Array]:
	if not node.is_inside_tree() or is_zero_approx(node.global_basis.determinant()):
		return {}
	var lines := Outlines.of(node, _view if node.get_instance_id() == _filmed_id else {})
	var inward := node.global_transform.affine_inverse()
	for colour: String in lines:
		lines[colour] = inward * lines[colour]
	return lines
