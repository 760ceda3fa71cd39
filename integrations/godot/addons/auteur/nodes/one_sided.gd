@tool
extends RefCounted
## Names the colliders that stop physics queries from one side only.

const _ADVICE: String = "Turn on Backface Collision in the ConcavePolygonShape3D, or the camera may clip it from behind."
const _MOST_NAMES: int = 5


## A configuration warning for the one-sided colliders on some layers of the scene that a node belongs to.
static func warnings(node: Node, layers: int) -> PackedStringArray:
	var scene: Node = node.owner if node.owner != null else node
	var names: PackedStringArray = []
	for found: Node in scene.find_children("*", "CollisionShape3D", true, false):
		var collider: CollisionShape3D = found
		var mesh: ConcavePolygonShape3D = collider.shape as ConcavePolygonShape3D
		var body: PhysicsBody3D = collider.get_parent() as PhysicsBody3D
		if mesh != null and not mesh.backface_collision and not collider.disabled and body != null and body.collision_layer & layers:
			names.append(scene.get_path_to(collider))
	if names.is_empty():
		return []
	var rest: String = " and %d more" % (names.size() - _MOST_NAMES) if names.size() > _MOST_NAMES else ""
	return ["One-sided colliders: %s%s. %s" % [", ".join(names.slice(0, _MOST_NAMES)), rest, _ADVICE]]


## Warns, once, of a collider that a camera has met from behind.
static func report(instance_id: int) -> void:
	var collider: Node = instance_from_id(instance_id) as Node
	if collider != null and collider.is_inside_tree() and not collider.has_meta(&"_auteur_one_sided"):
		collider.set_meta(&"_auteur_one_sided", true)
		push_warning("%s: this collider is one-sided. %s" % [collider.get_path(), _ADVICE])
