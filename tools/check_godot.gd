## Measures how far Godot puts the camera of res://film.glb from a camera track of 60 frames a second.
##
## Usage: godot --headless --path PROJECT --script check_godot.gd -- film.csv
extends SceneTree

const ROUNDING: float = 0.000002  ## Seconds. A time in the track may be this far before its frame.
const MOST_TURN: float = 0.5  ## Degrees.
const MOST_LENS: float = 0.01  ## Degrees.

var _player: AnimationPlayer
var _camera: Camera3D
var _miss: float
var _turn: float
var _lens: float


func _process(_delta: float) -> bool:
	# The editor's optimizer drops keys, and so cuts the corners of a curved path.
	var imported: bool = _check("as imported", (load("res://film.glb") as PackedScene).instantiate(), 30.0, 0.25)
	var document: GLTFDocument = GLTFDocument.new()
	var state: GLTFState = GLTFState.new()
	document.append_from_file("res://film.glb", state)
	var whole: bool = _check("with every key", document.generate_scene(state, 60.0), 60.0, 0.001)
	quit(0 if imported and whole else 1)
	return true


## Godot has resampled the film at `fps`, so a cut shows by the first such frame. `most_miss` is in metres.
func _check(title: String, film: Node, fps: float, most_miss: float) -> bool:
	_miss = 0.0
	_turn = 0.0
	_lens = 0.0
	root.add_child(film)
	_player = film.find_child("AnimationPlayer") as AnimationPlayer
	_player.play("Auteur")
	_camera = film.find_child("Auteur camera") as Camera3D
	var extras: Dictionary = _camera.get_meta("extras")
	var origin: float = extras["take_time"]
	var rows: Array[PackedFloat64Array] = []
	for line: String in FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n", false).slice(1):
		rows.append(line.split_floats(","))

	var cuts: int = 0
	for index: int in rows.size():
		var row: PackedFloat64Array = rows[index]
		var time: float = row[0] - origin
		if row[9] == 0.0:
			_compare(time + ROUNDING, row)
			_lens = maxf(_lens, absf(_camera.fov - row[8]))
			continue
		cuts += 1
		var shown: float = ceilf(time * fps - 0.001) / fps
		# The old shot holds to the last, where a flight would be well on its way.
		for lead: float in [0.008, 0.002]:
			_compare(time - lead, rows[index - 1])
		_compare(shown + ROUNDING, row)
		_lens = maxf(_lens, absf(_camera.fov - row[8]))
	print("Godot, %s, worst in %d frames and beside %d cuts: " % [title, rows.size(), cuts],
			"%.4f m, %.4f degrees, %.4f degrees of lens" % [_miss, _turn, _lens])
	var has_cameras: bool = cuts > 0 and _camera.current and _camera.get_child_count() > cuts
	film.free()
	return has_cameras and _miss <= most_miss and _turn <= MOST_TURN and _lens <= MOST_LENS


func _compare(time: float, row: PackedFloat64Array) -> void:
	_player.seek(time, true)
	var wanted: Quaternion = Quaternion(row[4], row[5], row[6], row[7]).normalized()
	_miss = maxf(_miss, _camera.global_position.distance_to(Vector3(row[1], row[2], row[3])))
	_turn = maxf(_turn, rad_to_deg(_camera.global_basis.get_rotation_quaternion().angle_to(wanted)))
