@tool
extends Control
## Draws the thirds of the frame, and a rig's dead and soft zones, over the viewfinder's picture.

const THIRDS := Color(1, 1, 1, 0.45)
const DEAD := Color(0.35, 0.8, 1.0)
const SOFT := Color(1.0, 0.65, 0.25)
const FRAME := Rect2(0, 0, 1, 1)

## Whether to draw the lines that part the frame in three, each way.
var show_thirds := true
## Whether to draw the zones.
var show_zones := true
## The "dead" and "soft" zones as shares of the frame, from its top left, and the subject's "place". It may be empty.
var zones: Dictionary = {}


## The zones in a table of a native style, round a [param place] on screen that runs from -1 to 1, with y up.
static func zones_of(style: AuteurNativeStyle, table: String, place: Vector2) -> Dictionary:
	var pair := func(key: String) -> Vector2:
		return Vector2(style.get_setting("%s.%s_x" % [table, key]), style.get_setting("%s.%s_y" % [table, key]))
	var dead: Vector2 = pair.call("dead_zone")
	var bias: Vector2 = pair.call("dead_zone_bias")
	var soft: Vector2 = pair.call("soft_zone")
	var low := -(dead * (Vector2.ONE - bias)).minf(1.0)
	var high := (dead * (Vector2.ONE + bias)).minf(1.0)
	return {
		"place": _share(place),
		"dead": _between(place + low, place + high),
		"soft": _between(place + low.min(-soft), place + high.max(soft)),
	}


func _draw() -> void:
	if show_thirds:
		for third: float in [1.0 / 3.0, 2.0 / 3.0]:
			draw_line(size * Vector2(third, 0), size * Vector2(third, 1), THIRDS)
			draw_line(size * Vector2(0, third), size * Vector2(1, third), THIRDS)
	if show_zones and not zones.is_empty():
		_draw_zone(zones.soft, SOFT, "soft")
		_draw_zone(zones.dead, DEAD, "dead")
		var place: Vector2 = zones.place
		draw_circle(size * place, 3.0, DEAD)


func _draw_zone(zone: Rect2, colour: Color, title: String) -> void:
	if zone.size == Vector2.ZERO:
		return
	var box := Rect2(zone.position * size, zone.size * size)
	draw_rect(box, Color(colour, 0.1))
	draw_rect(box, colour, false)
	var font := get_theme_default_font()
	var height := get_theme_default_font_size() * 4 / 5.0
	var corner := Vector2(box.position.x + 3, box.end.y - 4)
	draw_string_outline(font, corner, title, HORIZONTAL_ALIGNMENT_LEFT, -1, int(height), 3, Color(0, 0, 0, 0.6))
	draw_string(font, corner, title, HORIZONTAL_ALIGNMENT_LEFT, -1, int(height), colour)


static func _share(screen: Vector2) -> Vector2:
	return (Vector2(1.0 + screen.x, 1.0 - screen.y) / 2.0).clamp(FRAME.position, FRAME.end)


static func _between(low: Vector2, high: Vector2) -> Rect2:
	return Rect2(_share(low), Vector2.ZERO).expand(_share(high))
