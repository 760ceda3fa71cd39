extends Node
## What a file of tests extends. Each of its `test_` methods runs on a new node, which is freed afterwards.

## What has gone wrong in this test.
var failures: PackedStringArray = []
## Parts of the errors that this test must cause.
var expected_errors: PackedStringArray = []
## How many things this test has checked.
var checks := 0


## Fails the test unless the condition holds.
func expect(condition: bool, what: String) -> void:
	checks += 1
	if not condition:
		failures.append(what)


## Fails the test unless two numbers, or two vectors, are no further apart than the tolerance.
func expect_near(a: Variant, b: Variant, tolerance: float, what: String) -> void:
	var gap: float = absf(a - b) if a is float or a is int else (a - b).length()
	expect(gap <= tolerance, "%s: %s is not within %s of %s" % [what, a, tolerance, b])


## Fails the test unless it causes an error or a warning with these words, before this call or after it.
func expect_error(substring: String) -> void:
	checks += 1
	expected_errors.append(substring)


## Waits for some frames, each of which has one physics step.
func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
