@tool
@icon("../icons/vehicle.svg")
class_name AuteurVehicle
extends AuteurSubjectRig
## A chase camera for something that drives or flies. It stays behind the direction of travel, and widens at speed.
##
## Make it the child of a [VehicleBody3D], or of any other body.


func _create_director() -> AuteurNativeDirector:
	var id: int = _id_of(lead())
	return AuteurNativeFollow.create(id, native_style) if id != 0 else null


func _settings_tables() -> PackedStringArray:
	return ["chase", "lens", "motion"]


func _own_defaults() -> Dictionary[StringName, Variant]:
	const CHASE: int = 2
	return {&"follow_rig": CHASE, &"chase_widen": 14.0}
