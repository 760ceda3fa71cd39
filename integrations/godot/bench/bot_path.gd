extends RefCounted
## One actor of a take, resampled at 60 frames a second.

const RATE := 60.0
const LONGEST_GAP := 0.25
const LONGEST_STEP := 5.0

## Where the feet are in each frame, or null while the actor is absent. -Z is the way that it faces.
var places: Array[Variant] = []
## The frames in which the actor has just teleported or come back.
var jumps: Dictionary[int, bool] = {0: true}


## Each row has a time, x, y, z and yaw. The path lasts until `end`.
func _init(rows: Array, end: float) -> void:
	places.resize(roundi(end * RATE) + 1)
	var last_step := 0.0
	for index in rows.size():
		var row: Dictionary = rows[index]
		var next: Dictionary = rows[mini(index + 1, rows.size() - 1)]
		var first := roundi(row.time * RATE)
		var last := roundi(next.time * RATE)
		var step := _place(row).origin.distance_to(_place(next).origin)
		var leaves: bool = next.time - row.time > LONGEST_GAP
		if leaves or step > maxf(LONGEST_STEP, 3 * last_step):
			jumps[last] = true
			next = row
		last_step = step
		places[first] = _place(row)
		for frame in range(first + 1, first if leaves else last):
			places[frame] = _place(row).interpolate_with(_place(next), inverse_lerp(first, last, frame))


static func _place(row: Dictionary) -> Transform3D:
	return Transform3D(Basis(Vector3.UP, deg_to_rad(row.yaw + 180)), Vector3(row.x, row.y, row.z))
