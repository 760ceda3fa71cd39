extends Node3D
## Two shots open the scene, and a conversation follows. The player then has the camera, and Enter plays it all again.

const OPENING: Array[String] = [
	"fade in to high angle LS on Ann right and Bob then crane down to FS on Ann right and Bob",
	"dissolve to MS on Ann 3/4 right then dolly in to MCU on Ann",
]
const LINES: Array[Array] = [
	["Ann", "say", "You said that the gate would be open."],
	["Bob", "say", "It was, when I left it."],
	["Ann", "ask", "And who else has a key?"],
	["Bob", "say", "Nobody. Well, nobody but the miller."],
	["Ann", "say", "The miller has been gone since spring."],
	["Bob", "whisper", "Then who has been lighting his lamp?"],
	["Ann", "command", "Fetch a ladder."],
]

@onready var shot: AuteurShot = $Shot
@onready var conversation: AuteurConversation = $Conversation
@onready var subtitle: Label = $Subtitle
@onready var ann: Person = $Ann


func _ready() -> void:
	ann.set_physics_process(false)
	for sentence: String in OPENING:
		# A shot is cut short if the player leaves for another scene.
		if not await shot.play(sentence):
			return
	for line: Array in LINES:
		conversation.say(line[0], null, line[1])
		subtitle.text = "%s: %s" % [line[0], line[2]]
		await create_tween().tween_interval(3.0).finished
	subtitle.text = ""
	conversation.end()
	ann.set_physics_process(true)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_newline"):
		get_tree().reload_current_scene()
