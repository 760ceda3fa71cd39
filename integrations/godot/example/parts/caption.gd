extends Label
## Says what a scene shows. The keys 1 to 9 go to another scene.

const FOLDER: String = "res://scenes"


func _unhandled_key_input(event: InputEvent) -> void:
	var number: int = (event as InputEventKey).physical_keycode - KEY_0
	for file: String in ResourceLoader.list_directory(FOLDER):
		if event.is_pressed() and file.begins_with("%d_" % number) and file.ends_with(".tscn"):
			get_tree().change_scene_to_file(FOLDER.path_join(file))
			return
