extends RefCounted
## What a caller awaits. It outlives the node that made it, so freeing that node cannot leave the caller waiting.

signal decided(completed: bool)


## Wakes the caller at the end of the frame, when it is safe to change the scene and the cameras.
func decide(completed: bool) -> Signal:
	_announce.call_deferred(completed, self)
	return decided


# A deferred call keeps its arguments alive, but not its object.
func _announce(completed: bool, _kept: RefCounted) -> void:
	decided.emit(completed)
