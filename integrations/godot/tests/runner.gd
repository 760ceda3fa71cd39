extends Node
## Runs the tests that are named after `--`, each as FILE or FILE:PART_OF_A_METHOD. With none, it compiles every script.

const Case := preload("res://tests/case.gd")
## A test that is still waiting after this many frames has failed.
const MOST_FRAMES := 36000


class ErrorLog:
	extends Logger

	var _mutex := Mutex.new()
	var _errors: PackedStringArray = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String,
			_editor_notify: bool, _error_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		if "Jolt Physics job system" in code:  # Jolt warns of this whenever the processor is busy.
			return
		_mutex.lock()
		_errors.append(("%s %s" % [code, rationale]).strip_edges())
		_mutex.unlock()

	func take() -> PackedStringArray:
		_mutex.lock()
		var taken := _errors
		_errors = []
		_mutex.unlock()
		return taken


var _log := ErrorLog.new()
var _passed := 0
var _failed := 0


func _ready() -> void:
	OS.add_logger(_log)
	await get_tree().process_frame
	if OS.get_cmdline_user_args().is_empty():
		_compile("res://")
	for wanted in OS.get_cmdline_user_args():
		await _run_file(wanted.get_slice(":", 0), wanted.get_slice(":", 1) if ":" in wanted else "test_")
	print("%d passed, %d failed" % [_passed, _failed])
	OS.remove_logger(_log)
	get_tree().quit(0 if _failed == 0 and _passed > 0 else 1)


func _report(what: String, failures: PackedStringArray) -> void:
	_passed += int(failures.is_empty())
	_failed += int(not failures.is_empty())
	for failure in failures:
		print("FAILED %s: %s" % [what, failure])


func _compile(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			load(folder.path_join(file))
			_report(folder.path_join(file), _log.take())
	for inner in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(inner))


func _run_file(file: String, part: String) -> void:
	var script := load("res://tests/%s_test.gd" % file) as GDScript
	if script == null or not script.can_instantiate():
		_report(file, _log.take() + PackedStringArray(["it does not compile"]))
		return
	for method in script.get_script_method_list():
		var test: String = method.name
		if test.begins_with("test_") and part in test:
			_report("%s:%s" % [file, test], await _run_test(script, test))


func _run_test(script: GDScript, test: String) -> PackedStringArray:
	var root := get_tree().root
	var before := root.get_children(true)
	var case: Case = script.new()
	case.name = "Test"
	root.add_child(case)
	var finished: Array[bool] = []
	var run := func() -> void:
		await case.call(test)
		finished.append(true)
	run.call()
	for frame in MOST_FRAMES:
		if finished:
			break
		await get_tree().process_frame

	var failures := case.failures.duplicate()
	var expected := Array(case.expected_errors)
	if not finished:
		failures.append("it never finished")
	elif case.checks == 0:
		failures.append("it checked nothing")
	get_tree().paused = false
	Engine.time_scale = 1.0
	# A stage joins the tree a frame after it is made, so one sweep could miss it.
	for sweep in 3:
		for child in root.get_children(true):
			if child not in before:
				child.queue_free()
		await get_tree().process_frame

	var errors := Array(_log.take())
	for error: String in errors:
		if not expected.any(func(words: String) -> bool: return words in error):
			failures.append("Godot said: " + error)
	for words: String in expected:
		if not errors.any(func(error: String) -> bool: return words in error):
			failures.append("no error said: " + words)
	return failures
