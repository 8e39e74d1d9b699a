types: {player: onstage, property: onstage}
actions:
  set_scene: {description: change the backdrop, optional: {where: location}}
  lights_up: {description: fade in}
  blackout: {description: fade out or drop the curtain}
  spotlight: {description: pick out one figure or object, optional: {'on': onstage}}
  sound_cue: {optional: {cue: text}}
  pause: {description: a beat of silence}
  enter: {params: {actor: player}}
  exit: {params: {actor: player}}
  cross: {description: move across the stage, params: {actor: player}, optional: {toward: object}}
  speak: {params: {speaker: player}, optional: {listener: player}}
  whisper: {params: {speaker: player}, optional: {listener: player}}
  shout: {params: {speaker: player}, optional: {listener: player}}
  aside: {description: speak to the audience only, params: {speaker: player}}
  voice_off: {description: 'a voice-over, or a line from offstage', params: {speaker: player}}
  sit: {params: {actor: player}, optional: {seat: property}}
  rise: {params: {actor: player}}
  kneel: {params: {actor: player}}
  bow: {params: {actor: player}, optional: {to: player}}
  take: {params: {actor: player, prop: property}, optional: {from: object}}
  hand_over: {params: {giver: player}, optional: {prop: property, recipient: player}}
  drop: {description: set down or let fall, params: {actor: player, prop: property}}
  read: {params: {actor: player}, optional: {prop: property}}
  drink: {params: {actor: player}, optional: {prop: property}}
  kiss: {params: {actor: player}, optional: {partner: player}}
  attack: {params: {actor: player}, optional: {victim: player, weapon: property}}
  die: {params: {actor: player}}
  react: {params: {actor: player, mood: [laughing, weeping, furious, startled, smiling]}}
