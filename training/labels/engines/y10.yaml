types: {}
actions:
  show_background: {description: Switches to where the next scene happens., params: {bg: bg}, optional: {period: [morning, day, evening, night]}}
  transition_in: {description: Brings the screen up.}
  transition_out: {description: Takes the screen to black.}
  show_closeup: {description: Fills the screen with one face or object., params: {of: object}}
  play_se: {description: Plays a sound effect., optional: {asset: asset}}
  play_track: {description: Plays background music.}
  wait_beat: {description: Leaves a silence.}
  dialogue: {description: Shows a spoken line., params: {name: sprite}, optional: {partner: sprite, feeling: [joy, anger, sorrow, shy, surprise]}}
  monologue: {description: Shows an inner voice or voice-over., params: {name: sprite}}
  dialogue_small: {description: Shows a whispered line., params: {name: sprite}, optional: {partner: sprite}}
  dialogue_big: {description: Shows a shouted line., params: {name: sprite}, optional: {partner: sprite}}
  expression: {description: Changes the portrait., params: {name: sprite, feeling: [joy, anger, sorrow, shy, surprise]}}
  sprite_enter: {description: A character comes in., params: {name: sprite}, optional: {from: bg}}
  sprite_exit: {description: A character goes away., params: {name: sprite}, optional: {toward: bg}}
  take_item: {description: A character picks something up., params: {name: sprite, asset: asset}}
  gift_item: {description: A character gives something., params: {name: sprite, asset: asset}, optional: {partner: sprite}}
  take_seat: {description: A character sits., params: {name: sprite}, optional: {asset: asset}}
  glance: {description: A character looks., params: {name: sprite}, optional: {of: object}}
  wave: {description: A character waves., params: {name: sprite}, optional: {partner: sprite}}
  nod: {description: A character nods., params: {name: sprite}}
  shake_head: {description: A character signals no., params: {name: sprite}}
