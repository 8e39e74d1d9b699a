# fabula ground ferry.fountain --domain godot.yaml --format jsonl -o godot/events.jsonl
# Godot needs no templates: godot/stage.gd has a method for each action.
include: [ferry.yaml]
