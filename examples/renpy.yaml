# fabula ground ferry.fountain --domain renpy.yaml --format script -o game/script.rpy
include: [ferry.yaml]
script:
  style: renpy
  indent: 4
  header: |
    define Ilse = Character("Ilse")
    define Tomas = Character("Tomas")
    image bg jetty = "#345"
    image bg cabin = "#532"

    init python:
        def cue(*words):
            renpy.notify(" ".join(word for word in words if word))

    label start:
  footer: "    return"
actions:
  change_scene: {template: "scene bg {set}"}
  fade_in: {template: with fade}
  fade_out: {template: scene black with fade}
  say: {template: "{who} {speech}"}
  voice_over: {template: '{who} "{{i}}{speech}{{/i}}"'}
  run: {template: '$ cue({who}, "runs to", {to})'}
  pick_up: {template: '$ cue({who}, "picks up", {what})'}
  give: {template: '$ cue({who}, "gives", {to}, {what})'}
  open: {template: '$ cue({who}, "opens", {what})'}
