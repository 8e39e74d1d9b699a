# Shows each event of ferry.fountain as a caption. A game would move its own characters here.
extends ColorRect

const SECONDS = 1.5
const SKIES = {"dusk": Color("5a3d55"), "night": Color("101830")}

var _captions = PoolStringArray()


func _ready():
	$Player.connect("scene_changed", self, "_light")
	$Player.connect("finished", get_tree(), "quit")
	if $Player.play() != OK:
		get_tree().quit(1)


func _light(scene):
	color = SKIES.get(scene.get("time"), Color("40607a"))


func _show(caption):
	print(caption)
	_captions.append(caption)
	$Caption.text = _captions.join("\n")
	yield(get_tree().create_timer(SECONDS), "timeout")
	_captions = PoolStringArray()


func _fade(from, to):
	var tween = Tween.new()
	add_child(tween)
	tween.interpolate_property(self, "modulate", from, to, SECONDS)
	tween.start()
	yield(tween, "tween_all_completed")
	tween.queue_free()


func fade_in(_args, _event):
	return _fade(Color.black, Color.white)


func fade_out(_args, _event):
	return _fade(Color.white, Color.black)


func change_scene(args, _event):
	return _show("[The %s]" % args["set"])


func say(args, event):
	var mood = " (%s)" % args.mood if args.has("mood") else ""
	return _show("%s%s: %s" % [args.who, mood, event.get("speech", "")])


func voice_over(args, event):
	return _show("%s (V.O.): %s" % [args.who, event.get("speech", "")])


func run(args, _event):
	return _show("[%s runs to the %s]" % [args.who, args.get("to", "edge")])


func pick_up(args, _event):
	return _show("[%s picks up the %s]" % [args.who, args.what])


func give(args, _event):
	return _show("[%s gives %s the %s]" % [args.who, args.to, args.what])


func open(args, _event):
	return _show("[%s opens the %s]" % [args.who, args.what])
