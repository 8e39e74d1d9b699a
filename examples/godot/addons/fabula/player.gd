# Plays the file that `fabula ground --format jsonl` writes. For Godot 3.
# Each event calls the target's method of the same name with (args, event), and the next waits until it returns.
extends Node

signal scene_changed(scene)
signal unhandled(event)
signal finished
signal _step_done

export(String, FILE, "*.jsonl") var events_file = ""
export(NodePath) var target = @".."
export var autoplay = false
export(float, 0, 1) var least_probability = 0.0

var is_playing = false
var _running = 0


func _ready():
	if autoplay:
		call_deferred("play")


# Returns OK and later emits `finished`, or reports why it cannot start.
func play() -> int:
	if is_playing:
		return ERR_BUSY
	var events = _read()
	if events == null:
		return ERR_FILE_CANT_READ
	is_playing = true
	call_deferred("_play", _steps(events))
	return OK


func _read():
	var file = File.new()
	if file.open(events_file, File.READ) != OK:
		push_error("Cannot open '%s'. Check events_file, and export *.jsonl with the game." % events_file)
		return null
	var lines = file.get_as_text().split("\n")
	file.close()
	var events = []
	for at in lines.size():
		if lines[at].strip_edges() == "":
			continue
		var row = null if validate_json(lines[at]) else parse_json(lines[at])
		if not row is Dictionary:
			push_error("%s:%d: This is not an event. Write the file with --format jsonl." % [events_file, at + 1])
			return null
		if row.get("action") is String and row.get("probability", 1.0) >= least_probability:
			events.append(row)
	return events


# Each step is the events that start together.
func _steps(events: Array) -> Array:
	var steps = []
	var step_of = {}
	for event in events:
		var source = str(event.get("source")) + "\n"
		var step = step_of.get(source + str(event["with"])) if event.get("with") else null
		if step == null:
			step = []
			steps.append(step)
		step.append(event)
		step_of[source + str(event.get("id"))] = step
	return steps


func _play(steps: Array):
	var scene = ""
	for step in steps:
		var opens = str([step[0].get("source"), step[0].get("scene")])
		if step[0].get("scene") and opens != scene:
			scene = opens
			emit_signal("scene_changed", step[0]["scene"])
		for event in step:
			_start(event)
		while _running > 0:
			yield(self, "_step_done")
	is_playing = false
	emit_signal("finished")


func _start(event: Dictionary):
	var stage = get_node(target)
	var action = event["action"]
	# A file must not reach `free`, `call` or `_ready`.
	var is_built_in = action == "free" or action.begins_with("_") or ClassDB.class_has_method(stage.get_class(), action)
	if is_built_in or not stage.has_method(action):
		push_warning("%s has no method of its own for the action '%s'." % [stage.name, action])
		emit_signal("unhandled", event)
		return
	var state = stage.call(action, event.get("args", {}), event)
	if state is GDScriptFunctionState:
		_running += 1
		yield(state, "completed")
		_running -= 1
		emit_signal("_step_done")
