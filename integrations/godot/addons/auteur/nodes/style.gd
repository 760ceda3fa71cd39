@tool
@icon("../icons/style.svg")
class_name AuteurStyle
extends Resource
## Camera settings that several rigs can share. It reads and writes the TOML of the [code]auteur[/code] command.
##
## Each setting is a property, such as [code]orbit_distance[/code]. A change shows at once in every rig that uses the
## style, except where the rig has a value of its own.

const _TABLES: Array[int] = [AuteurNative.TABLE_LIBRARY, AuteurNative.TABLE_RULES, AuteurNative.TABLE_REPLAY]

## The file that the two buttons read and write. The game does not need it, since the style keeps what it read.
@export_file("*.toml") var toml_file: String = ""
## Reads the file over the settings that the style has now.
@export_tool_button("Read the file", "Load") var read_button: Callable:
	get:
		return func() -> void: load_toml(toml_file)
## Writes the style to the file, in place of what the file holds.
@export_tool_button("Write the file", "Save") var write_button: Callable:
	get:
		return func() -> void: save_toml(toml_file)
## The shots, rules and replay tables that were read, as TOML.
@export_storage var tables: String = "":
	set(value):
		tables = value
		_touch()

## The settings that differ from their defaults. Change them through their properties.
var values: Dictionary[StringName, Variant] = {}
## The style as the native library takes it.
var core: AuteurNativeStyle:
	get:
		if core == null:
			core = _build()
		return core


## Reads TOML over the settings that the style has now. If the text is refused, it changes nothing and returns false.
func read_toml(text: String, source: String = "the text") -> bool:
	var read: AuteurNativeStyle = _build()
	if not read.read(text, source):
		return _refuse(AuteurNative.error())
	var table: Dictionary[StringName, Dictionary] = AuteurSettings.all()
	for property: StringName in table:
		AuteurSettings.store(values, property, read.get_setting(table[property].name), AuteurSettings.default_of(property))
	var kept: AuteurNativeStyle = AuteurNativeStyle.create()
	var has_tables: bool = false
	for kind: int in _TABLES:
		if read.has_table(kind):
			has_tables = kept.copy_table(read, kind)
	tables = kept.write() if has_tables else ""
	return true


## The style as TOML. It has the settings that were changed or, with [param everything], all of them.
func to_toml(everything: bool = false) -> String:
	return core.write(everything)


## Reads a TOML file over the settings that the style has now, and returns whether it could.
func load_toml(path: String) -> bool:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return _refuse('cannot read "%s": %s' % [path, error_string(FileAccess.get_open_error())])
	return read_toml(file.get_as_text(), path)


## Writes the style to a TOML file, and returns whether it could.
func save_toml(path: String) -> bool:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return _refuse('cannot write "%s": %s' % [path, error_string(FileAccess.get_open_error())])
	return file.store_string(to_toml()) or _refuse('cannot write "%s"' % path)


func _get_property_list() -> Array[Dictionary]:
	return AuteurSettings.properties([], values)


func _get(property: StringName) -> Variant:
	return values.get(property, _property_get_revert(property))


func _set(property: StringName, value: Variant) -> bool:
	if not _property_can_revert(property):
		return false
	var refusal: String = AuteurSettings.store(values, property, value, AuteurSettings.default_of(property))
	if refusal.is_empty():
		_touch()
	else:
		_refuse(refusal)
	return true


func _property_can_revert(property: StringName) -> bool:
	return property in AuteurSettings.all()


func _property_get_revert(property: StringName) -> Variant:
	return AuteurSettings.default_of(property) if _property_can_revert(property) else null


func _touch() -> void:
	core = null
	emit_changed()


func _build() -> AuteurNativeStyle:
	var built: AuteurNativeStyle = AuteurNativeStyle.create()
	if not tables.is_empty() and not built.read(tables, "tables"):
		_refuse(AuteurNative.error())
	var refusal: String = AuteurSettings.apply(values, built)
	if not refusal.is_empty():
		_refuse(refusal)
	return built


func _refuse(why: String) -> bool:
	push_error("%s: %s" % [resource_path if resource_path else "AuteurStyle", why])
	return false
