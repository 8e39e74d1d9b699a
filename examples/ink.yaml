# fabula ground ferry.fountain --domain ink.yaml --format script -o ferry.ink
include: [ferry.yaml]
script:
  style: ink
  header: |
    EXTERNAL cue(action, who, what, to)
  footer: |
    -> END

    // Used until the game binds its own `cue`.
    === function cue(action, who, what, to) ===
    ({action} {who} {what} {to})
actions:
  change_scene: {template: '~ cue("change_scene", "", {set}, "")'}
  fade_in: {template: '~ cue("fade_in", "", "", "")'}
  fade_out: {template: '~ cue("fade_out", "", "", "")'}
  say: {template: "{who}: {speech} #mood:{mood}"}
  voice_over: {template: "{who}: {speech} #voice_over"}
  run: {template: '~ cue("run", {who}, "", {to})'}
  pick_up: {template: '~ cue("pick_up", {who}, {what}, "")'}
  give: {template: '~ cue("give", {who}, {what}, {to})'}
  open: {template: '~ cue("open", {who}, {what}, "")'}
