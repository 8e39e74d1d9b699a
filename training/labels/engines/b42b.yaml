types: {}
actions:
  CmdMove: {description: move a token in any way not covered below, params: {token: token}, optional: {dest: object}}
  CmdDash: {description: run or hurry, params: {token: token}, optional: {dest: object}}
  CmdSneak: {description: move stealthily or hide, params: {token: token}, optional: {dest: object}}
  CmdClimb: {description: climb up or down, params: {token: token}, optional: {surface: object}}
  CmdJump: {description: leap, params: {token: token}, optional: {dest: object}}
  CmdFly: {description: move through the air, params: {token: token}, optional: {dest: object}}
  CmdRide: {description: travel on a mount or vehicle, params: {token: token}, optional: {mount: object, dest: object}}
  CmdEnterMap: {description: come into a place, params: {map: map, token: token}}
  CmdLeaveMap: {description: go out or away, params: {token: token}, optional: {map: map}}
  CmdFollow: {description: follow or chase, params: {leader: token, token: token}}
  CmdHold: {description: stop or wait, params: {token: token}}
  CmdFace: {description: turn, params: {token: token}, optional: {toward: object}}
  AnimProne: {description: fall or lie down, params: {token: token}}
  AnimSit: {description: sit or kneel, params: {token: token}, optional: {seat: object}}
  AnimStand: {description: get up, params: {token: token}}
  AnimEmote: {description: 'any facial expression, laugh, sigh or tears', params: {token: token}}
  AnimGesture: {description: 'any gesture of hand, head or shoulders', params: {token: token}, optional: {at: object}}
  CmdChat: {description: say or ask anything, params: {speaker: token}, optional: {audience: token}}
  CmdWhisper: {description: speak in a low voice, optional: {audience: token}, params: {speaker: token}}
  CmdYell: {description: 'shout, scream or roar', params: {speaker: token}, optional: {audience: token}}
  TaskPerceive: {description: 'look, notice or listen', params: {token: token}, optional: {subject: object}}
  TaskInvestigate: {description: 'search, examine or read', params: {token: token}, optional: {subject: object}}
  TaskLoot: {description: take or pick up, params: {asset: asset, token: token}, optional: {from: object}}
  TaskDrop: {description: put down or drop, params: {asset: asset, token: token}, optional: {onto: object}}
  TaskTrade: {description: give or hand over, params: {asset: asset, giver: token}, optional: {receiver: token}}
  TaskInteract: {description: any other handling of a thing, params: {asset: asset, token: token}}
  TaskOpen: {description: open or unlock, params: {asset: asset, token: token}}
  TaskClose: {description: close or lock, params: {asset: asset, token: token}}
  TaskConsume: {description: eat or drink, params: {token: token}, optional: {asset: asset}}
  TaskRest: {description: sleep, params: {token: token}}
  CmdMelee: {description: strike at close quarters, params: {attacker: token}, optional: {target: object, weapon: asset}}
  CmdRanged: {description: shoot or throw, params: {attacker: token}, optional: {target: object, weapon: asset}}
  CmdGrapple: {description: 'seize, hold or shove someone', params: {target: token, attacker: token}}
  CmdCast: {description: work magic, params: {token: token}, optional: {target: object}}
  CmdHeal: {description: tend wounds, params: {patient: token, token: token}}
  CmdMarkDead: {description: die, params: {token: token}}
  CmdRollDice: {description: roll dice, params: {token: token}}
  CmdSwitchMap: {description: the scene moves to another place, params: {map: map}}
  CmdPlaySound: {description: a noise is heard, optional: {source: object}}
  CmdWeather: {description: 'rain, wind, snow or thunder starts'}
  AnimDoorSwing: {description: a door opens or shuts with nobody seen to do it, params: {door: asset}}
  AnimBlast: {description: an explosion or burst of fire, optional: {at: object}}
