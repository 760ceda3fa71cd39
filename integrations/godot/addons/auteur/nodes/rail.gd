@tool
@icon("../icons/rail.svg")
class_name AuteurRail
extends AuteurDolly
## A camera that rides along a [Path3D], and aims at its subject.

const _POINT_SPACING: float = 0.5  # Metres.
const _MOST_POINTS: int = 256

## The path that the camera rides. By default it is the rig's parent.
@export var path: Path3D:
	set(value):
		path = value
		rebuild()
## Whether the camera keeps to the place on the path that is nearest to its subject. If not, it goes to [member progress].
@export var keeps_nearest: bool = true:
	set(value):
		keeps_nearest = value
		_set_mark()
## Where the camera is on the path, from 0 to 1, unless it keeps nearest to its subject.
@export_range(0.0, 1.0, 0.001) var progress: float = 0.0:
	set(value):
		progress = value
		_set_mark()

var _laid_on: Path3D


## The path that the camera rides: [member path], or else the rig's parent. It is null if there is none.
func ridden_path() -> Path3D:
	return path if is_instance_valid(path) else get_parent() as Path3D


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super()
	if not _has_curve():
		warnings.append("This rig needs a Path3D with two points or more. Set Path, or make the rig its child.")
	return warnings


func _set_up() -> bool:
	if not _has_curve():
		_report("a rail needs a Path3D with two points or more")
		return false
	_laid_on = ridden_path()
	if not _laid_on.is_inside_tree():
		return false
	_place_seen = _laid_on.global_transform
	if not _laid_on.curve_changed.is_connected(_on_curve_changed):
		_laid_on.curve_changed.connect(_on_curve_changed)
	var curve: Curve3D = _laid_on.curve
	var spans: int = clampi(ceili(curve.get_baked_length() / _POINT_SPACING), 3, _MOST_POINTS - 1)
	var points: Array[Vector3] = []
	for index: int in spans if curve.closed else spans + 1:
		points.append(_place_seen * curve.sample_baked(curve.get_baked_length() * index / spans, true))
	if not _dolly.lay_rail(stage.core, points, curve.closed):
		refuse("cannot ride the path")
		return false
	_set_mark()
	return true


func _before_update(delta: float) -> void:
	if is_instance_valid(_laid_on) and _laid_on.is_inside_tree():
		_follow_place(_laid_on.global_transform, delta)


func _has_curve() -> bool:
	return ridden_path() != null and ridden_path().curve != null and ridden_path().curve.point_count > 1


func _on_curve_changed() -> void:
	_is_stale = true


func _set_mark() -> void:
	if _dolly != null and not (_dolly.set_mark() if keeps_nearest else _dolly.set_mark(progress)):
		refuse("cannot set the progress")
