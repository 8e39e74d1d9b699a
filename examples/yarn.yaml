# fabula ground ferry.fountain --domain yarn.yaml --format script -o ferry.yarn
include: [ferry.yaml]
script:
  style: yarn
  header: |
    title: Start
    ---
  footer: ===
actions:
  change_scene: {template: "<<change_scene {set}>>"}
  fade_in: {template: <<fade_in>>}
  fade_out: {template: <<fade_out>>}
  say: {template: "{who}: {speech}"}
  voice_over: {template: "{who}: {speech} #voice_over"}
  run: {template: "<<run {who} {to}>>"}
  pick_up: {template: "<<pick_up {who} {what}>>"}
  give: {template: "<<give {who} {what} {to}>>"}
  open: {template: "<<open {who} {what}>>"}
