extends "res://tests/story_set.gd"

const MATRIX := true

var talk := AuteurConversation.new()


func _ready() -> void:
	super()
	talk.name = "Talk"
	add_child(talk)


func converse(lines: int) -> void:
	var faces := 0
	var set_ups: Dictionary[String, bool] = {}
	var sides: Dictionary[float, bool] = {}
	for line in lines:
		var speaker := bob if line % 2 else ann
		talk.say("BOB" if line % 2 else "ann")
		await frames(75)
		var toward := (camera.global_position - head_of(speaker)).normalized()
		faces += int(shows(speaker) and toward.dot(-speaker.global_basis.z) > 0.3)
		set_ups[talk.host.core.reason().shot] = true
		sides[signf(camera.global_position.z)] = true
		await frames(105)
	expect(faces >= lines - 2, "the speaker's face is seen in %d of %d lines" % [faces, lines])
	expect("over-the-shoulder" in set_ups and set_ups.size() > 1, "the set-ups vary: %s" % set_ups)
	expect(sides.size() == 1, "the camera keeps to one side of the line")


func test_a_conversation_is_covered_and_the_camera_given_back() -> void:
	await converse(8)
	talk.end()
	await frames(2)
	expect(camera.position == CAMERA_PLACE and not talk.is_talking(), "the camera is back")


func test_a_conversation_is_covered_while_the_game_is_paused() -> void:
	await frames(5)
	get_tree().paused = true
	await converse(8)


func test_a_conversation_is_covered_in_slow_motion() -> void:
	Engine.time_scale = 0.1
	await converse(8)


func test_a_fight_elsewhere_does_not_draw_the_camera_away() -> void:
	var red := person("Red", Vector3(25, 0, 25), 0)
	var blue := person("Blue", Vector3(26, 0, 25), 0)
	for line in 4:
		talk.say(bob if line % 2 else ann, ann if line % 2 else bob)
		await frames(60)
		AuteurStage.of(self).announce("attack", red, [blue], 2, 0.6)
		await frames(120)
		expect(camera.global_position.length() < 10 and (shows(ann) or shows(bob)), "it stays with the talk")


func test_it_ends_when_the_speaker_is_freed() -> void:
	talk.say(ann, bob)
	await frames(30)
	bob.free()
	await frames(90)
	expect(talk.is_on_air() and shows(ann), "it goes on without the listener")
	ann.queue_free()
	await talk.ended
	await frames(2)
	expect(camera.position == CAMERA_PLACE, "the camera is back")


func test_a_narrator_changes_nothing_and_a_stranger_is_an_error() -> void:
	talk.say("")
	expect_error('/root/Test/Talk: no actor is called "Cat". Add its node to Cast. The actors are: Ann, Bob')
	talk.say("Cat")
	expect_error("7 cannot take part")
	talk.say(7)
	await frames(3)
	expect(not talk.is_talking() and camera.position == CAMERA_PLACE, "nothing is filmed")


func test_the_live_rig_goes_to_an_event_and_takes_a_request() -> void:
	var live := AuteurLive.new()
	add_child(live)
	await frames(200)
	var red := person("Red", Vector3(25, 0, 25), 0)
	var blue := person("Blue", Vector3(25, 0, 23), 180)
	live.announce("attack", red, [blue], 3, 0.9)
	await frames(90)
	expect(shows(red) and live.subjects()[0] in [red, blue], "it shows the attack")
	await frames(150)
	expect(live.ask_for("canted", ann, bob, 3), "it takes the request")
	await frames(100)
	expect(shows(ann) and absf(camera.global_basis.x.y) > 0.05, "the shot is canted")
	expect_error('cannot ask for "nonesuch"')
	expect(not live.ask_for("nonesuch", ann), "an unknown shot is refused")
	for body: Node in [ann, bob, red, blue]:
		body.free()
		await frames(20)
	var late := person("Late", Vector3(-20, 0, 0), 0)
	await frames(30)
	expect(shows(late), "it outlasts an empty stage")
