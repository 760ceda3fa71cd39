@tool
extends AuteurStage
## A stage for the edited scene. Its actors are stand-ins that never enter the tree, so the scene gains no node.

var _stand_ins: Array[AuteurActor] = []


## The stand-in for a node, with the name and measures that the node's own [AuteurActor] gives it, if it has one.
func actor_for(node: Node3D) -> AuteurActor:
	if node is AuteurActor:
		node = node.get_parent() as Node3D
	if not is_instance_valid(node) or not node.is_inside_tree():
		return null
	if node in _by_body:
		return _by_body[node]
	var stand_in := AuteurActor.new()
	for child: Node in node.get_children():
		if child is AuteurActor:
			for property: Dictionary in stand_in.get_property_list():
				if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_STORAGE:
					stand_in.set(property.name, child.get(property.name))
	_stand_ins.append(stand_in)
	stand_in._join(self, node)
	return stand_in


## Frees the stand-ins, which lets go of the scene's nodes.
func strike() -> void:
	for stand_in in _stand_ins:
		stand_in.free()
	_stand_ins.clear()
