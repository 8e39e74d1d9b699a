# goapkit: the planner operators of a goal-oriented AI library (model-written).
types: {person: character, animal: character, character: npc, tool: item, item: smartObject, place: navNode, npc: worldRef, smartObject: worldRef, navNode: worldRef}
actions:
  gotoNode:
    description: "pathfind to a location or object at default speed"
    params: {agent: npc}
    optional: {goalRef: worldRef, startNode: navNode}
  sprintTo:
    description: "run to the goal at maximum speed"
    params: {agent: npc}
    optional: {goalRef: worldRef}
  returnToSpawn:
    description: "go back to the home node"
    params: {agent: npc}
    optional: {goalRef: navNode}
  exitVolume:
    description: "leave the current room or area"
    params: {agent: npc}
    optional: {startNode: navNode}
  patrolRoute:
    description: "wander or pace around an area"
    params: {agent: npc}
    optional: {zone: navNode}
  tailTarget:
    description: "follow or chase another agent"
    params: {agent: npc}
    optional: {targetRef: npc}
  evadeThreat:
    description: "run away from a danger"
    params: {agent: npc}
    optional: {threatRef: npc, goalRef: navNode}
  traverseLink:
    description: "jump or climb across an off-mesh link"
    params: {agent: npc}
    optional: {goalRef: worldRef}
  flyTo:
    params: {agent: npc}
    optional: {goalRef: worldRef}
  haltNav:
    description: "stop moving"
    params: {agent: npc}
  takeCover:
    description: "hide from line of sight"
    params: {agent: npc}
    optional: {coverRef: worldRef}
  idleAt:
    description: "stay or wait in place"
    params: {agent: npc}
    optional: {zone: worldRef}
  faceTarget:
    description: "turn toward something"
    params: {agent: npc}
    optional: {targetRef: worldRef}
  setStanceLow:
    description: "sit, kneel, crouch or lie"
    params: {agent: npc}
    optional: {anchor: worldRef}
  setStanceUpright:
    description: "stand up"
    params: {agent: npc}
  enterDormant:
    description: "fall asleep"
    params: {agent: npc}
    optional: {anchor: worldRef}
  exitDormant:
    params: {agent: npc}
  ragdoll:
    description: "fall or collapse under physics"
    params: {agent: npc}
    optional: {zone: navNode}
  acquireResource:
    description: "take or gather something and hold it"
    params: {agent: npc}
    optional: {payload: worldRef, sourceRef: worldRef}
  depositResource:
    description: "put a held thing in or on something"
    params: {agent: npc}
    optional: {payload: worldRef, sinkRef: worldRef}
  discardHeld:
    description: "let go of a held thing"
    params: {agent: npc}
    optional: {payload: smartObject}
  ferryPayload:
    description: "carry or drag something somewhere"
    params: {agent: npc}
    optional: {payload: worldRef, goalRef: worldRef}
  handoffItem:
    description: "give something to another agent"
    params: {agent: npc}
    optional: {payload: smartObject, peer: npc}
  launchProjectile:
    description: "throw or shoot"
    params: {agent: npc}
    optional: {payload: worldRef, targetRef: worldRef}
  equipLoadout:
    description: "put on clothing or draw a weapon"
    params: {agent: npc}
    optional: {payload: smartObject}
  reloadWeapon:
    params: {agent: npc}
    optional: {weaponRef: tool}
  togglePortal:
    description: "open or close a door, lid or window"
    params: {agent: npc}
    optional: {portal: worldRef}
  pingPortal:
    description: "knock or ring for entry"
    params: {agent: npc}
    optional: {portal: worldRef}
  applyImpulse:
    description: "push, pull or shake"
    params: {agent: npc}
    optional: {targetRef: worldRef}
  runWorkstation:
    description: "do a job of work: craft, cook, clean or farm"
    params: {agent: npc}
    optional: {output: worldRef, toolRef: smartObject}
  satisfyHunger:
    params: {agent: npc}
    optional: {payload: worldRef}
  satisfyThirst:
    params: {agent: npc}
    optional: {sourceRef: worldRef}
  tetherEntity:
    description: "tie up or fasten"
    params: {agent: npc}
    optional: {targetRef: worldRef, toolRef: smartObject}
  untetherEntity:
    description: "untie or set free"
    params: {agent: npc}
    optional: {targetRef: worldRef}
  captureTarget:
    description: "grab or trap another agent"
    params: {agent: npc}
    optional: {targetRef: npc}
  execMelee:
    description: "strike, stab or cut at close range"
    params: {agent: npc}
    optional: {targetRef: worldRef, weaponRef: smartObject}
  neutralizeTarget:
    description: "kill"
    params: {agent: npc}
    optional: {targetRef: npc, weaponRef: smartObject}
  suppressFire:
    description: "pin enemies down with covering fire"
    params: {agent: npc}
    optional: {zone: navNode}
  despawnSelf:
    description: "die or vanish"
    params: {agent: npc}
  restoreHealth:
    description: "give first aid"
    params: {agent: npc}
    optional: {peer: npc}
  trackVisual:
    description: "look at or keep watching"
    params: {agent: npc}
    optional: {targetRef: worldRef}
  registerStimulus:
    description: "see, hear or find something and write it to working memory"
    params: {agent: npc}
    optional: {targetRef: worldRef}
  sweepArea:
    description: "search for something"
    params: {agent: npc}
    optional: {zone: worldRef, targetRef: worldRef}
  replanGoal:
    description: "think and decide what to do next"
    params: {agent: npc}
  emitDialogue:
    description: "speak a line"
    params: {agent: npc}
    optional: {peer: npc}
  queryPeer:
    description: "ask a question"
    params: {agent: npc}
    optional: {peer: npc}
  issueDirective:
    description: "order or request another agent to do something"
    params: {agent: npc}
    optional: {peer: npc}
  broadcastAlert:
    description: "shout, scream or call"
    params: {agent: npc}
    optional: {peer: npc}
  emitBark:
    description: "wordless vocal such as a growl, groan or sigh"
    params: {agent: npc}
    optional: {peer: npc}
  playGesture:
    description: "nod, bow, point, wave or similar body animation"
    params: {agent: npc}
    optional: {peer: npc}
  playAffectPositive:
    description: "laugh, smile or rejoice"
    params: {agent: npc}
  playAffectNegative:
    description: "weep or show fear or anger"
    params: {agent: npc}
  syncAnimContact:
    description: "paired friendly touch such as a hug, kiss or pat"
    params: {agent: npc}
    optional: {peer: npc}
  transactVendor:
    description: "buy, sell or pay"
    params: {agent: npc}
    optional: {peer: npc, payload: smartObject}
  hackTerminal:
    params: {agent: npc}
    optional: {targetRef: smartObject}
  flushBlackboard:
    description: "forget all cached world state"
    params: {agent: npc}
