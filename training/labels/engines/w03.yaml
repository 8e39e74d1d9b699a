types: {npc: entity, item: entity, vehicle: item, door: item}
actions:
  scene.load: {optional: {level: level, setting: [interior, exterior]}}
  screen.fadeIn: {}
  screen.fadeOut: {}
  screen.transition: {optional: {style: [cut, dissolve]}}
  camera.closeUp: {optional: {target: entity}}
  camera.pan: {optional: {target: object}}
  audio.play: {optional: {sfx: text}}
  timeline.wait: {description: hold for a beat, optional: {seconds: number}}
  dialog.line: {params: {src: npc}, optional: {dst: npc}}
  dialog.whisper: {params: {src: npc}, optional: {dst: npc}}
  dialog.yell: {params: {src: npc}, optional: {dst: npc}}
  dialog.narrate: {description: voice-over, params: {src: npc}}
  actor.walk: {params: {src: npc}, optional: {dest: object}}
  actor.run: {params: {src: npc}, optional: {dest: object}}
  actor.leave: {params: {src: npc}}
  actor.look: {params: {src: npc}, optional: {target: object}}
  actor.sit: {params: {src: npc}}
  actor.grab: {params: {src: npc, obj: item}}
  actor.place: {params: {src: npc, obj: item}, optional: {dest: object}}
  actor.pass: {params: {src: npc, obj: item}, optional: {dst: npc}}
  actor.open: {params: {src: npc, obj: item}}
  actor.shut: {params: {src: npc, obj: item}}
  actor.light: {description: set alight or switch on, params: {src: npc, obj: item}}
  actor.drive: {params: {src: npc}, optional: {car: vehicle, dest: level}}
  actor.aim: {params: {src: npc}, optional: {target: entity, gun: item}}
  actor.shoot: {params: {src: npc}, optional: {target: entity, gun: item}}
  actor.punch: {params: {src: npc}, optional: {target: npc}}
  actor.collapse: {params: {src: npc}}
  face.set: {params: {src: npc, mood: [smile, frown, fear, shock, tears]}}
