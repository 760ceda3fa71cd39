@tool
extends EditorInspectorPlugin
## Gives each setting its description as a tooltip. Godot finds none for a property that a script lists at run time.


func _can_handle(object: Object) -> bool:
	return object is AuteurRig or object is AuteurStyle


# The inspector sets a property's tooltip after it adds the property, so ours is set later still.
func _parse_end(_object: Object) -> void:
	var marker: Control = Control.new()
	marker.visible = false
	add_custom_control(marker)
	marker.ready.connect(_describe_settings.bind(marker.get_instance_id()), CONNECT_DEFERRED)


func _describe_settings(marker_id: int) -> void:
	var inspector: Node = instance_from_id(marker_id) as Node
	while inspector != null and not inspector is EditorInspector:
		inspector = inspector.get_parent()
	if inspector == null:
		return
	for found: Node in inspector.find_children("*", "EditorProperty", true, false):
		var row: EditorProperty = found
		var setting: Dictionary = AuteurSettings.all().get(row.get_edited_property(), {})
		if not setting.is_empty():
			# This is the form in which the script editor asks for the tooltip of a local variable.
			row.tooltip_text = "local_variable||%s|%s" % [row.get_edited_property(), JSON.stringify({description = setting.description})]
