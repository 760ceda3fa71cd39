extends Control
## The camera's sketch, seen from above. The camera cannot show its own plan, which starts at its lens.

## The map reaches at least this many metres from its middle to its edge.
const LEAST_REACH := 4.0
const MARGIN := 1.2
const SCALE_BAR := 1.0

var _sketch: Array = []
var _colours: Array = []
var _middle: Vector2
var _eye: Vector2
var _yaw := 0.0
var _reach := LEAST_REACH


## Shows pairs of points for each ink, turned so that the camera looks up the map.
func show_sketch(sketch: Array, colours: Array, pose: Transform3D, focus_distance: float) -> void:
	_sketch = sketch
	_colours = colours
	_yaw = pose.basis.get_euler().y
	_eye = _flat(pose.origin)
	_middle = _flat(pose * (Vector3.FORWARD * focus_distance / 2.0))
	_reach = maxf(LEAST_REACH, _eye.distance_to(_middle) * 2.0 * MARGIN)
	queue_redraw()


## Where a point of the world is on the map, in pixels.
func place_of(point: Vector3) -> Vector2:
	return _pixel(_flat(point))


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color(0, 0, 0, 0.65))
	# The first inks matter most, so they are drawn last.
	for ink: int in range(_sketch.size() - 1, -1, -1):
		var pixels := PackedVector2Array()
		for point: Vector3 in _sketch[ink]:
			pixels.append(place_of(point))
		if not pixels.is_empty():
			draw_multiline(pixels, _colours[ink], 2.0 if ink <= AuteurNative.INK_PLAN else -1.0)
	draw_circle(_pixel(_eye), 3.0, Color.WHITE)
	var bar := Vector2(8.0, size.y - 8.0)
	draw_line(bar, bar + Vector2.RIGHT * SCALE_BAR * size.x / (2.0 * _reach), Color.WHITE)
	draw_string(get_theme_default_font(), bar + Vector2.UP * 4.0, "%d m" % SCALE_BAR, HORIZONTAL_ALIGNMENT_LEFT, -1, 11)


func _pixel(flat: Vector2) -> Vector2:
	return size / 2.0 + (flat - _middle).rotated(_yaw) * size.x / (2.0 * _reach)


static func _flat(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z)
