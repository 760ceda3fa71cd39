@tool
extends Node3D
## A person made of primitive meshes, who faces -Z. The limbs swing as the parent body walks.

## The colour of the shirt.
@export var colour: Color = Color.WHITE:
	set(value):
		colour = value
		if is_node_ready():
			_shirt.albedo_color = colour

var _stride: float = 0.0

@onready var _shirt: StandardMaterial3D = ($Trunk as MeshInstance3D).material_override
@onready var _limbs: Array[Node3D] = [$LeftLeg, $RightLeg, $RightArm, $LeftArm]


func _ready() -> void:
	_shirt.albedo_color = colour


func _physics_process(delta: float) -> void:
	var body: CharacterBody3D = get_parent() as CharacterBody3D
	if body == null or Engine.is_editor_hint():
		return
	var speed: float = Vector2(body.velocity.x, body.velocity.z).length()
	_stride += speed * delta * 2.6
	for index: int in _limbs.size():
		_limbs[index].rotation.x = sin(_stride + index * PI) * minf(speed / 5.0, 0.7)
