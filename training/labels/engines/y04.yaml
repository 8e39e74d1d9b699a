types: {}
actions:
  scene.load: {description: streams in another map, params: {level: level}}
  screen.fadeIn: {description: from black}
  screen.fadeOut: {description: to black}
  screen.cut: {description: hard cut}
  cam.focus: {description: tight shot or insert, params: {'on': object}}
  cam.establish: {description: long shot, optional: {'on': object}}
  audio.oneShot: {description: plays an effect, optional: {src: object}}
  audio.score: {description: plays music}
  seq.wait: {description: dramatic gap}
  dlg.say: {description: normal speech, params: {npc: npc}, optional: {to: npc}}
  dlg.vo: {description: disembodied voice-over, params: {npc: npc}}
  dlg.whisper: {description: quiet speech, params: {npc: npc}, optional: {to: npc}}
  dlg.shout: {description: loud speech, params: {npc: npc}, optional: {to: npc}}
  face.set: {description: facial expression, params: {npc: npc, expr: [smile, frown, fear, tears, shock]}}
  npc.spawn: {description: walks into shot, params: {npc: npc}, optional: {at: level}}
  npc.leave: {description: walks out of shot, params: {npc: npc}, optional: {by: level}}
  npc.run: {description: moves fast, params: {npc: npc}, optional: {dest: object}}
  npc.walk: {description: moves, params: {npc: npc}, optional: {dest: object}}
  npc.grab: {description: takes hold of an object, params: {npc: npc, obj: obj}}
  npc.press: {description: works a control, params: {npc: npc, obj: obj}}
  npc.hit: {description: strikes, params: {npc: npc, victim: object}, optional: {with: obj}}
  npc.fall: {description: goes down, params: {npc: npc}}
  npc.look: {description: turns the eyes, params: {npc: npc}, optional: {at: object}}
