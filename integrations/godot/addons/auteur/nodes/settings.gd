@tool
class_name AuteurSettings
extends RefCounted
## The library's table of settings, as Godot properties. The setting [code]orbit.distance[/code] is the property
## [code]orbit_distance[/code] of an [AuteurStyle] or of a rig.

const _SUFFIXES: Dictionary[String, String] = {
	"degrees": "°",
	"degrees a second": "°/s",
	"radians a second": "rad/s",
	"lengths a second": "lengths/s",
	"m/s^2": "m/s²",
}
# A slider that spans more than this is too coarse to drag, so it ends here and takes greater values by typing.
const _LONGEST_SLIDER: float = 360.0

static var _table: Dictionary[StringName, Dictionary] = {}


## Every setting by its property's name, with the library's name, unit, description, range, default and choices.
static func all() -> Dictionary[StringName, Dictionary]:
	if _table.is_empty():
		for index: int in AuteurNative.setting_count():
			var setting: Dictionary = AuteurNative.setting_at(index)
			var dotted: String = setting.name
			_table[StringName(dotted.replace(".", "_"))] = setting
	return _table


## The value that a setting has until it is changed.
static func default_of(property: StringName) -> Variant:
	return from_number(property, all()[property].default_value)


## The library's number for a setting, as the float, bool or index that its property holds.
static func from_number(property: StringName, number: float) -> Variant:
	match all()[property].type:
		AuteurNative.SETTING_FLAG:
			return number != 0.0
		AuteurNative.SETTING_CHOICE:
			return int(number)
	return number


## Records a value in [param values], unless it is the [param inherited] one. A choice may be given as its word.
## Returns why the value was refused, or an empty string.
static func store(values: Dictionary[StringName, Variant], property: StringName, value: Variant, inherited: Variant) -> String:
	var setting: Dictionary = all()[property]
	var number: float = NAN
	if value is float or value is int or value is bool:
		number = type_convert(value, TYPE_FLOAT)
	elif setting.type == AuteurNative.SETTING_CHOICE:
		var choices: Array = setting.choices
		number = choices.find(str(value))
	if not (is_finite(number) and number >= setting.min and number <= setting.max):
		return "%s must be %s, not %s" % [property, _allowed(setting), var_to_str(value)]
	var typed: Variant = from_number(property, number)
	if typed == inherited:
		values.erase(property)
	else:
		values[property] = typed
	return ""


## Puts values into a native style. Returns why one was refused, or an empty string.
static func apply(values: Dictionary[StringName, Variant], style: AuteurNativeStyle) -> String:
	var refusal: String = ""
	# A least value is refused while it is above its greatest, so it gets a second try once that has moved.
	for attempt: int in 2:
		refusal = ""
		for property: StringName in values:
			if not style.set_setting(all()[property].name, type_convert(values[property], TYPE_FLOAT)):
				refusal = AuteurNative.error()
		if refusal.is_empty():
			break
	return refusal


## The inspector's properties for some tables, or for all if none is named. Only those in [param values] are saved.
static func properties(tables: PackedStringArray, values: Dictionary[StringName, Variant]) -> Array[Dictionary]:
	var groups: Dictionary[String, Array] = {}
	for table: String in tables:
		groups[table] = []
	for property: StringName in all():
		var table: String = str(_table[property].name).get_slice(".", 0)
		if tables.is_empty() or table in groups:
			var group: Array = groups.get_or_add(table, [])
			group.append(_property(property, property in values))
	var list: Array[Dictionary] = []
	for table: String in groups:
		list.append({name = table.capitalize(), type = TYPE_NIL, hint_string = table + "_", usage = PROPERTY_USAGE_GROUP})
		list.append_array(groups[table])
	return list


static func _property(property: StringName, saved: bool) -> Dictionary:
	var setting: Dictionary = _table[property]
	var usage: int = PROPERTY_USAGE_DEFAULT if saved else PROPERTY_USAGE_EDITOR
	match setting.type:
		AuteurNative.SETTING_FLAG:
			return {name = property, type = TYPE_BOOL, usage = usage}
		AuteurNative.SETTING_CHOICE:
			var words: PackedStringArray = []
			for word: String in setting.choices:
				words.append(word.capitalize())
			return {name = property, type = TYPE_INT, hint = PROPERTY_HINT_ENUM, hint_string = ",".join(words), usage = usage}
	var hint: String = "%s,%s,0.001" % [setting.min, setting.max]
	if setting.max > _LONGEST_SLIDER:
		var least: float = setting.min
		var usual: float = setting.default_value
		hint = "%s,%s,0.001,or_greater" % [least, maxf(4.0 * usual, 20.0)]
	var unit: String = setting.unit
	if not unit.is_empty():
		hint += ",suffix:%s" % _SUFFIXES.get(unit, unit)
	return {name = property, type = TYPE_FLOAT, hint = PROPERTY_HINT_RANGE, hint_string = hint, usage = usage}


static func _allowed(setting: Dictionary) -> String:
	match setting.type:
		AuteurNative.SETTING_FLAG:
			return "true or false"
		AuteurNative.SETTING_CHOICE:
			return "one of %s" % [setting.choices]
	return "%s or more" % setting.min if setting.max == INF else "from %s to %s" % [setting.min, setting.max]
