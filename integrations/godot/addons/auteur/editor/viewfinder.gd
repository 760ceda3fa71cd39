@tool
extends HBoxContainer
## The panel that shows what a rig, or a shot sentence, would see in the edited scene.

## Emitted each time that the scene is filmed. [param view] is the native camera's, and is empty if there is no picture.
signal filmed(rig: AuteurRig, view: Dictionary)

const Rehearsal := preload("rehearsal.gd")
const Guides := preload("guides.gd")
## The scene is checked this often, in seconds, since Godot has no signal for every change that would matter.
const REFRESH := 0.1
## A check waits for at least this many times as long as the last one took, so a huge scene cannot stall the editor.
const REST := 10.0
## Physics may learn of a change a step late, so each change is filmed again.
const FILMS_FOR_A_CHANGE := 2
const SHAPES: Dictionary[String, float] = {
	"The game's shape": 0.0, "16:9": 16.0 / 9.0, "21:9": 21.0 / 9.0, "4:3": 4.0 / 3.0, "9:16": 9.0 / 16.0,
}

## The root of the scene to film.
var scene: Node:
	set(value):
		scene = value
		_picture.visible = false
		sentence.clear()
		rig = null
## The rig to look through, if there is one.
var rig: AuteurRig:
	set(value):
		if value != null and not is_same(value, rig):
			sentence.clear()
		rig = value
		refresh()
## Whether to go on filming while the panel is hidden, as a selected rig's gizmo needs.
var films_while_hidden := false

## The camera that draws the picture.
var camera := Camera3D.new()
## The box for a sentence. While it is empty, the picture is the rig's.
var sentence := LineEdit.new()
## Says what the picture shows, or why there is none.
var status := Label.new()
## Draws the thirds and zones.
var guides := Guides.new()

var _title := Label.new()
var _cast := Label.new()
var _play := Button.new()
var _shape := OptionButton.new()
var _frame := AspectRatioContainer.new()
var _picture := SubViewportContainer.new()
var _viewport := SubViewport.new()
var _playing: Rehearsal
var _play_asked := false
var _wait := 0.0
var _state := 0
var _films_due := 0


func _init() -> void:
	_frame.size_flags_horizontal = SIZE_EXPAND_FILL
	_frame.size_flags_stretch_ratio = 1.5
	_picture.stretch = true
	_picture.visible = false
	_picture.mouse_filter = MOUSE_FILTER_IGNORE
	_viewport.msaa_3d = Viewport.MSAA_2X
	camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_viewport.add_child(camera)
	_picture.add_child(_viewport)
	_frame.add_child(_picture)
	_frame.add_child(guides)
	add_child(_frame)
	add_child(_build_side())


func _physics_process(delta: float) -> void:
	_wait -= delta
	if _playing != null and _playing.is_moving():
		_playing.advance(delta)
		_show(_playing)
	elif _wait <= 0.0 and (is_visible_in_tree() or films_while_hidden):
		var began := Time.get_ticks_usec()
		var state := _state_of_scene()
		if state != _state:
			_state = state
			_films_due = FILMS_FOR_A_CHANGE
		if _films_due > 0:
			_films_due -= 1
			_film()
		_wait = maxf(REFRESH, REST * (Time.get_ticks_usec() - began) / 1e6)


## Plays the moves of the sentence, or of the rig's own, from the start.
func play() -> void:
	_play_asked = true
	refresh()


## Films the scene again, in the next physics step.
func refresh() -> void:
	_playing = null
	_films_due = FILMS_FOR_A_CHANGE
	_wait = 0.0


## A hash of what changes without an entry in the undo history, as in a drag or while an animation plays.
func _state_of_scene() -> int:
	var state: Array = [_aspect()]
	if is_instance_valid(scene):
		for node: Node3D in scene.find_children("*", "Node3D", true, false):
			state.append(node.transform)
	if is_instance_valid(rig):
		state.append(str(rig.get(&"native_style")))
		for property: Dictionary in rig.get_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE:
				state.append(rig.get(property.name))
	return hash(state)


func _film() -> void:
	_playing = null
	if not is_instance_valid(scene) or not scene.is_inside_tree():
		_say("Open a 3D scene.", false)
		return
	if not is_same(rig, null) and not (is_instance_valid(rig) and rig.is_inside_tree()):
		rig = null
	_frame.ratio = _aspect()
	_viewport.world_3d = Rehearsal.world_of(scene, rig)
	var rehearsal := Rehearsal.new(scene, rig, sentence.text.strip_edges(), _frame.ratio, self)
	_play.disabled = not rehearsal.is_moving()
	if not rehearsal.is_moving():
		rehearsal.settle()
	elif _play_asked:
		_playing = rehearsal
		_films_due = 0
	_play_asked = false
	_show(rehearsal)


func _show(rehearsal: Rehearsal) -> void:
	var of_rig := is_instance_valid(rig) and sentence.text.strip_edges().is_empty()
	_title.text = str(rig.name) if of_rig else "A shot sentence"
	_cast.text = "Actors: " + ", ".join(rehearsal.names) if rehearsal.names else "Give a node an AuteurActor to name it here."
	if not rehearsal.refusal.is_empty():
		_say(rehearsal.refusal, false)
		return
	var view: Dictionary = rehearsal.core.view()
	_say("%.0f° lens, %.1f m from the subject, of which %d%% is in view." % [
		view.fov_y, view.focus_distance, roundi(100.0 * view.visible),
	], true)
	var model := rehearsal.game_camera
	for property: StringName in [&"cull_mask", &"environment", &"far"]:
		var usual: Variant = ClassDB.class_get_property_default_value(&"Camera3D", property)
		camera.set(property, model.get(property) if is_instance_valid(model) else usual)
	camera.transform = view.pose
	if view.orthographic:
		camera.set_orthogonal(view.ortho_height, view.near_plane, camera.far)
	else:
		camera.set_perspective(view.fov_y, view.near_plane, camera.far)
	guides.zones = rehearsal.zones
	guides.queue_redraw()
	filmed.emit(rig if of_rig else null, view)


func _say(words: String, has_picture: bool) -> void:
	status.text = words
	status.self_modulate = Color.WHITE if has_picture else Color(1.0, 0.6, 0.5)
	# The last picture stays, dimmed, since most sentences are refused until they are typed to the end.
	_picture.modulate.a = 1.0 if has_picture else 0.25
	_picture.visible = _picture.visible or has_picture
	guides.visible = has_picture
	if not has_picture:
		filmed.emit(null, {})


func _aspect() -> float:
	var chosen: float = SHAPES.values()[_shape.selected]
	var width: float = ProjectSettings.get_setting("display/window/size/viewport_width")
	var height: float = ProjectSettings.get_setting("display/window/size/viewport_height")
	return chosen if chosen > 0.0 else width / height


func _build_side() -> Control:
	_title.theme_type_variation = &"HeaderSmall"
	_title.clip_text = true
	sentence.placeholder_text = "MS on hero then dolly in to CU on hero"
	sentence.tooltip_text = "Type a shot sentence to see it. Enter plays its moves. Empty the box to see the rig again."
	sentence.clear_button_enabled = true
	sentence.keep_editing_on_text_submit = true
	sentence.size_flags_horizontal = SIZE_EXPAND_FILL
	sentence.text_changed.connect(refresh.unbind(1))
	sentence.text_submitted.connect(play.unbind(1))
	_play.text = "Play"
	_play.tooltip_text = "Plays the sentence's moves."
	_play.pressed.connect(play)
	for shape: String in SHAPES:
		_shape.add_item(shape)
	_shape.tooltip_text = "The shape of the frame."
	for label: Label in [status, _cast]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		label.custom_minimum_size.x = 200.0
		label.max_lines_visible = 4
	_cast.self_modulate.a = 0.7
	var words := HBoxContainer.new()
	words.add_child(sentence)
	words.add_child(_play)
	var options := HFlowContainer.new()
	options.add_child(_switch("Thirds", &"show_thirds"))
	options.add_child(_switch("Zones", &"show_zones"))
	options.add_child(_shape)
	var side := VBoxContainer.new()
	side.size_flags_horizontal = SIZE_EXPAND_FILL
	for part: Control in [_title, options, words, status, _cast]:
		side.add_child(part)
	return side


func _switch(title: String, property: StringName) -> CheckBox:
	var box := CheckBox.new()
	box.text = title
	box.button_pressed = true
	box.toggled.connect(func(on: bool) -> void:
		guides.set(property, on)
		guides.queue_redraw()
	)
	return box
