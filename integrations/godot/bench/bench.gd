extends Node
## Plays matches with the real SpringArm3D and with Auteur's nodes, and prints the cost of an update.
##
## The arguments after `--` are the folder of matches, a folder for the camera tracks, and the number of runs.

const BotPath := preload("bot_path.gd")
const Play := preload("play.gd")
const CAMERAS: PackedStringArray = ["arm", "follow", "player"]

var _times: Dictionary[String, Array] = {"arm": [], "follow": [], "player": []}
var _queries: Dictionary[String, float] = {"arm": 0.0, "follow": 0.0, "player": 0.0}


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	for match_name in DirAccess.get_directories_at(arguments[0]):
		var folder := arguments[0].path_join(match_name)
		var level := _read_level(folder.path_join("level.glb"))
		var paths := _read_take(folder.path_join("take.csv"))
		for hero in paths:
			var tracks := arguments[1].path_join("%s-%s" % [match_name, hero])
			await _measure(level, paths.values(), paths[hero], tracks, int(arguments[2]))
	for camera in CAMERAS:
		_print_row(camera)
	get_tree().quit()


# The cameras take turns. The clock counts whole microseconds, so each update keeps its median time and not its best.
func _measure(level: Array[Shape3D], paths: Array, hero: BotPath, tracks: String, runs: int) -> void:
	var times: Dictionary[String, Array] = {"arm": [], "follow": [], "player": []}
	for run in runs:
		for camera in CAMERAS:
			var play := Play.new(level, paths)
			add_child(play)
			await play.film(camera, hero)
			times[camera].append(play.times)
			_queries[camera] += float(play.queries) / runs
			var file := "%s-%s.csv" % [tracks, camera]
			var track := "\n".join(play.track) + "\n"
			if run > 0 and track != FileAccess.get_file_as_string(file):
				push_error("%s differs from one run to the next" % file)
			FileAccess.open(file, FileAccess.WRITE).store_string(track)
			play.queue_free()
	for camera in CAMERAS:
		for update: int in times[camera][0].size():
			var each := times[camera].map(func(run: PackedInt32Array) -> int: return run[update])
			each.sort()
			_times[camera].append(each[runs >> 1])


func _print_row(camera: String) -> void:
	var times := _times[camera]
	times.sort()
	var slow: int = times[int(0.99 * times.size())]
	var arm := _mean(_times["arm"])
	print("| %s | %s | %.0f | %.1f / %d | %.1f / %.1f |" % [ProjectSettings.get_setting("physics/3d/physics_engine"),
			camera, _queries[camera] / times.size(), _mean(times), slow, _mean(times) / arm, slow / arm])


static func _mean(values: Array) -> float:
	return values.reduce(func(sum: float, value: int) -> float: return sum + value, 0.0) / values.size()


static func _read_level(file: String) -> Array[Shape3D]:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(file, state)
	var scene := document.generate_scene(state)
	var shapes: Array[Shape3D] = []
	for mesh: MeshInstance3D in scene.find_children("*", "MeshInstance3D", true, false):
		var place := Transform3D.IDENTITY
		var node: Node = mesh
		while node is Node3D:
			place = (node as Node3D).transform * place
			node = node.get_parent()
		var shape := ConcavePolygonShape3D.new()
		shape.set_faces(place * mesh.mesh.get_faces())
		shape.backface_collision = true
		shapes.append(shape)
	scene.free()
	return shapes


static func _read_take(file: String) -> Dictionary[String, BotPath]:
	var lines := FileAccess.get_file_as_string(file).split("\n", false)
	var columns := lines[0].strip_edges().split(",")
	var rows: Dictionary[String, Array] = {}
	var end := 0.0
	for line in lines.slice(1):
		var cells := line.split(",")
		var row := {}
		for column in columns.size():
			row[columns[column]] = float(cells[column])
		rows.get_or_add(cells[columns.find("actor")], []).append(row)
		end = maxf(end, row.time)
	var paths: Dictionary[String, BotPath] = {}
	for actor in rows:
		paths[actor] = BotPath.new(rows[actor], end)
	return paths
