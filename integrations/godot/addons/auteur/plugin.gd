@tool
extends EditorPlugin
## Adds the viewfinder and the gizmos to the editor.

const Viewfinder := preload("editor/viewfinder.gd")
const Tooltips := preload("editor/tooltips.gd")
const Gizmos := preload("editor/gizmos.gd")

var _viewfinder: Viewfinder
var _gizmos: Gizmos
var _tooltips: Tooltips = Tooltips.new()


func _enter_tree() -> void:
	_viewfinder = Viewfinder.new()
	_viewfinder.name = "AuteurViewfinder"
	_viewfinder.custom_minimum_size.y = 220.0 * EditorInterface.get_editor_scale()
	add_control_to_bottom_panel(_viewfinder, "Viewfinder")
	_gizmos = Gizmos.new()
	add_inspector_plugin(_tooltips)
	add_node_3d_gizmo_plugin(_gizmos)
	_viewfinder.filmed.connect(_gizmos.show_view)
	EditorInterface.get_selection().selection_changed.connect(_on_selection_changed)
	get_undo_redo().version_changed.connect(_on_edited, CONNECT_DEFERRED)
	get_undo_redo().history_changed.connect(_on_edited, CONNECT_DEFERRED)
	scene_changed.connect(_on_scene_changed)
	_on_scene_changed(EditorInterface.get_edited_scene_root())


func _exit_tree() -> void:
	scene_changed.disconnect(_on_scene_changed)
	get_undo_redo().version_changed.disconnect(_on_edited)
	get_undo_redo().history_changed.disconnect(_on_edited)
	EditorInterface.get_selection().selection_changed.disconnect(_on_selection_changed)
	remove_inspector_plugin(_tooltips)
	remove_node_3d_gizmo_plugin(_gizmos)
	remove_control_from_bottom_panel(_viewfinder)
	_viewfinder.free()


func _on_scene_changed(root: Node) -> void:
	_viewfinder.scene = root
	_on_selection_changed()


# The viewfinder keeps its rig while something else is selected, so that the user can move an actor and watch.
func _on_selection_changed() -> void:
	_viewfinder.films_while_hidden = false
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		if node is AuteurRig:
			_viewfinder.rig = node as AuteurRig
			_viewfinder.films_while_hidden = true
			return


func _on_edited() -> void:
	_viewfinder.refresh()
	_gizmos.refresh()
