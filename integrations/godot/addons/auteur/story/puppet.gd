extends RefCounted
## Remembers how one of the game's nodes and its parts have stood, and poses them again in a replay.

## A longer step between two samples, in metres, is shown as a jump. A take file has the same rule.
const TELEPORT := 5.0
const _NOT_INTERPOLATED := Node.PHYSICS_INTERPOLATION_MODE_OFF


## The poses of the parts at one time. The first is global, and the others are relative to their parents.
class Sample:
	var time: float
	var poses: Array[Transform3D] = []
	var shown := PackedByteArray()
	var bones: Array[Transform3D] = []


## Whether the node has left the tree. A copy of its looks then stands in for it.
var is_gone := false

var _parts: Array[Node3D] = []
var _bone_counts := PackedInt32Array()
var _samples: Array[Sample] = []
var _before: Sample
var _undo: Array[Callable] = []


func _init(node: Node3D) -> void:
	_gather(node)
	node.tree_exiting.connect(_make_stand_in, CONNECT_ONE_SHOT)
	for part: Node3D in _parts.slice(1):
		part.tree_exiting.connect(_on_part_leaving)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_gone and is_instance_valid(_parts[0]):
		# A game that is quitting frees nothing later, and a parent may be busy now.
		if _parts[0].get_parent() == null:
			_parts[0].free()
		else:
			_parts[0].queue_free()


## Notes how the node stands now.
func record(time: float) -> void:
	if not is_gone:
		_samples.append(_sample(time))


## Drops older samples, and returns whether there is still anything to show.
func forget_before(time: float) -> bool:
	while not _samples.is_empty() and _samples[0].time < time:
		_samples.pop_front()
	return not (is_gone and _samples.is_empty())


## Notes how the node stands in the game, for [method put_back]. [param in_ticks] says that it will be posed in physics
## ticks, so that it may still be interpolated.
func borrow(home_of_stand_ins: Node, in_ticks: bool) -> void:
	var root := _parts[0]
	if root.get_parent() == null:
		home_of_stand_ins.add_child(root, false, Node.INTERNAL_MODE_BACK)
	_before = _sample(0)
	_undo = [root.set_transform.bind(root.transform)]
	# Physics is not told of the moves, so no area is entered, and each body keeps its speed and its contacts.
	for body: Node in [root] + root.find_children("*", "CollisionObject3D", true, false):
		var collider := body as CollisionObject3D
		if collider != null and collider.is_transform_notification_enabled():
			collider.force_update_transform()
			_undo.append(collider.set_notify_transform.bind(true))
			_undo.append(collider.set_notify_local_transform.bind(collider.is_local_transform_notification_enabled()))
			collider.set_notify_transform(false)
			collider.set_notify_local_transform(false)
	for part: Variant in _parts:
		if not in_ticks and is_instance_valid(part) and part.physics_interpolation_mode != _NOT_INTERPOLATED:
			_undo.append(part.set_physics_interpolation_mode.bind(part.physics_interpolation_mode))
			part.physics_interpolation_mode = _NOT_INTERPOLATED


## Poses the node as it was at that time, or hides it if it was not in the game.
func pose(time: float, jumped: bool) -> void:
	if _before == null:
		return
	if _samples.is_empty() or time < _samples[0].time or (is_gone and time > _samples[-1].time):
		_parts[0].visible = false
		return
	var next := _samples.bsearch_custom(_samples[0], func(sample: Sample, _any: Sample) -> bool: return sample.time < time)
	var to := _samples[mini(next, _samples.size() - 1)]
	var from := _samples[maxi(next - 1, 0)]
	var share := inverse_lerp(from.time, to.time, time) if to.time > from.time else 0.0
	if from.poses[0].origin.distance_to(to.poses[0].origin) > TELEPORT:
		share = floorf(share)
	jumped = jumped or not _parts[0].visible
	_show(from, to, share)
	if jumped:
		_parts[0].reset_physics_interpolation()


## Leaves the node as [method borrow] found it.
func put_back() -> void:
	if _before == null:
		return
	if is_gone:
		_parts[0].visible = false
	else:
		_show(_before, _before, 0)
		for step: Callable in _undo:
			if step.is_valid():
				step.call()
		_parts[0].reset_physics_interpolation()
	_before = null


func _gather(part: Node3D) -> void:
	_parts.append(part)
	_bone_counts.append((part as Skeleton3D).get_bone_count() if part is Skeleton3D else 0)
	for child in part.get_children():
		if _has_looks(child):
			_gather(child as Node3D)


static func _has_looks(part: Node) -> bool:
	if part is not Node3D or part is Camera3D:
		return false
	return part is VisualInstance3D or part is Skeleton3D or part.get_children().any(_has_looks)


func _sample(time: float) -> Sample:
	var sample := Sample.new()
	sample.time = time
	sample.poses.resize(_parts.size())
	sample.shown.resize(_parts.size())
	for index in _parts.size():
		var exists := is_instance_valid(_parts[index])
		if exists:
			sample.poses[index] = _parts[index].transform if index > 0 else _parts[0].global_transform
			sample.shown[index] = int(_parts[index].visible)
		var skeleton := _parts[index] as Skeleton3D if exists else null
		for bone in _bone_counts[index]:
			sample.bones.append(skeleton.get_bone_pose(bone) if exists else Transform3D.IDENTITY)
	return sample


func _show(from: Sample, to: Sample, share: float) -> void:
	var first_bone := 0
	for index in _parts.size():
		if is_instance_valid(_parts[index]):
			var part := _parts[index]
			var place := _between(from.poses[index], to.poses[index], share)
			if index == 0:
				part.global_transform = place
			elif part.transform != place:
				part.transform = place
			part.visible = from.shown[index] != 0
			for bone in _bone_counts[index]:
				var bone_pose := _between(from.bones[first_bone + bone], to.bones[first_bone + bone], share)
				(part as Skeleton3D).set_bone_pose(bone, bone_pose)
		first_bone += _bone_counts[index]


# Something that is scaled to nothing has no rotation to interpolate.
static func _between(from: Transform3D, to: Transform3D, share: float) -> Transform3D:
	if share == 0 or from == to or is_zero_approx(from.basis.determinant() * to.basis.determinant()):
		return from
	return from.interpolate_with(to, share)


# Parts leave the tree before their parents' scripts tidy up, which may strip them of their materials.
func _on_part_leaving() -> void:
	if not is_gone and _parts[0].is_queued_for_deletion():
		_make_stand_in()


func _make_stand_in() -> void:
	if is_gone:
		return
	put_back()
	var originals := _parts
	_parts = []
	_parts.resize(originals.size())
	_copy(originals[0], originals)
	is_gone = true


# The copy has no scripts, colliders or sounds, so it cannot affect the game.
func _copy(original: Node3D, originals: Array[Node3D]) -> Node3D:
	var keeps_class := original is VisualInstance3D or original is Skeleton3D
	var copy: Node3D = ClassDB.instantiate(original.get_class() if keeps_class else "Node3D")
	copy.name = original.name
	if keeps_class:
		for property in original.get_property_list():
			var key: String = property.name
			var usage: int = property.usage
			if usage & PROPERTY_USAGE_STORAGE and key not in ["script", "use_collision"]:
				copy.set(key, original.get(key))
	copy.transform = original.transform
	copy.visible = original.visible
	copy.top_level = original.top_level
	var index := originals.find(original)
	if index >= 0:
		_parts[index] = copy
	for child in original.get_children():
		if _has_looks(child):
			copy.add_child(_copy(child as Node3D, originals))
	return copy
