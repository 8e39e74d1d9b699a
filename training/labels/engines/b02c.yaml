types: {human: mover, pet: mover, mover: entity, graspable: article, furniture: article, door: article, food: graspable, clothing: graspable, article: entity, room: entity}
actions:
  navigate-to: {description: 'travel to a place, a thing or someone', params: {robot: mover}, optional: {goal: entity, speed: [slow, normal, fast]}}
  approach-person: {description: come up close to someone, params: {person: mover, robot: mover}}
  enter-room: {description: go or come in, params: {robot: mover}, optional: {room: room}}
  exit-room: {description: go out or away, params: {robot: mover}, optional: {room: room}}
  follow-person: {description: go along behind someone, params: {leader: mover, robot: mover}}
  guide-person: {description: lead someone somewhere, params: {robot: mover, guest: mover}, optional: {goal: entity}}
  back-away: {description: retreat a little, params: {robot: mover}, optional: {from: entity}}
  halt-motion: {description: stop moving, params: {robot: mover}}
  rotate-base: {description: turn on the spot, params: {robot: mover}, optional: {toward: entity, direction: [left, right, around, away]}}
  take-stairs: {description: climb or descend, params: {robot: mover}, optional: {direction: [up, down], goal: entity}}
  return-to-dock: {description: go to recharge, params: {robot: mover}}
  wait-idle: {description: wait or pause, params: {robot: mover}, optional: {for: entity}}
  sit-down: {description: take a seat, params: {robot: mover}, optional: {seat: article}}
  stand-up: {description: rise upright, params: {robot: mover}}
  lower-torso: {description: 'bend, crouch, kneel or lean', params: {robot: mover}, optional: {over: entity}}
  sleep-mode: {description: lie down to rest or go to sleep, params: {robot: mover}}
  wake-up: {description: come out of sleep, params: {robot: mover}}
  grasp-object: {description: pick up or take hold of a thing, params: {item: article, robot: mover}, optional: {from: entity}}
  place-object: {description: put a thing on or in something, params: {item: article, robot: mover}, optional: {surface: entity}}
  release-object: {description: drop or toss a thing, params: {item: article, robot: mover}}
  hand-over: {description: give or offer a thing, params: {giver: mover, item: article}, optional: {recipient: mover}}
  carry-object: {description: carry or fetch, params: {robot: mover, load: entity}, optional: {goal: entity}}
  push-pull: {description: 'shove, drag or tug', params: {robot: mover, load: entity}}
  open-it: {description: 'open a door, container or book', params: {target: article, robot: mover}}
  close-it: {description: shut something, params: {target: article, robot: mover}}
  knock-on: {description: knock or tap, params: {robot: mover}, optional: {target: article}}
  operate-device: {description: 'switch, light or work an appliance or tool', params: {device: article, robot: mover}}
  wipe-clean: {description: 'wash, wipe or sweep', params: {robot: mover}, optional: {target: entity, tool: graspable}}
  pour-liquid: {description: pour or fill, params: {robot: mover}, optional: {liquid: article, into: article}}
  prepare-meal: {description: cook or cut up food, params: {robot: mover}, optional: {dish: article}}
  taste-sample: {description: eat or drink, params: {robot: mover}, optional: {sample: article}}
  put-on-garment: {description: dress in something, params: {garment: article, robot: mover}}
  take-off-garment: {description: remove something worn, params: {garment: article, robot: mover}}
  gaze-at: {description: 'look at, watch or catch sight of', params: {robot: mover}, optional: {target: entity}}
  scan-for: {description: search or look around, params: {robot: mover}, optional: {wanted: entity, area: entity}}
  read-text: {description: read, params: {robot: mover}, optional: {document: article}}
  listen-for: {description: listen or hear, params: {robot: mover}, optional: {source: entity}}
  say-phrase: {description: say something, params: {speaker: mover}, optional: {listener: mover}}
  ask-question: {description: ask something, params: {speaker: mover}, optional: {listener: mover}}
  call-out: {description: 'speak loudly, shout or scream', params: {speaker: mover}, optional: {listener: mover}}
  speak-softly: {description: whisper or murmur, params: {speaker: mover}, optional: {listener: mover}}
  play-tune: {description: 'sing, hum or make music', params: {robot: mover}}
  nod-head: {description: nod or bow, params: {robot: mover}, optional: {to: mover}}
  shake-head: {description: shake the head, params: {robot: mover}}
  shrug-shoulders: {description: shrug, params: {robot: mover}}
  wave-hand: {description: wave or beckon, params: {robot: mover}, optional: {to: mover}}
  point-at: {description: point to something, params: {target: entity, robot: mover}}
  move-joint: {description: 'raise, stretch or move one body part', params: {robot: mover, part: [head, arm, hand, leg, eyes]}}
  gentle-touch: {description: 'touch, pat, stroke or hold a hand', params: {robot: mover, target: entity}}
  give-hug: {description: embrace or kiss, params: {robot: mover, person: mover}}
  show-smile: {description: smile or grin, params: {robot: mover}, optional: {to: mover}}
  show-frown: {description: 'frown, scowl or glare', params: {robot: mover}, optional: {to: mover}}
  play-laugh: {description: laugh, params: {robot: mover}}
  play-sigh: {description: sigh or groan, params: {robot: mover}}
  show-emotion: {description: 'weep, tremble, gasp, blush or otherwise show a feeling', params: {robot: mover, mood: [sad, afraid, surprised, embarrassed, angry]}}
