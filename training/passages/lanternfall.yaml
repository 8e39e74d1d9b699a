# Cutscene commands of an invented adventure game engine.
types:
  Being: SceneNode
  Scenery: SceneNode
  Prop: Scenery
  Spot: Scenery
actions:
  ActGoTo:
    description: Moves to a place or up to someone, on foot or on the wing.
    params: {Performer: Being}
    optional: {Mark: Spot, Other: Being}
  ActExitScene:
    description: Leaves a place.
    params: {Performer: Being}
    optional: {Mark: Spot}
  ActFlee:
    description: Runs away from danger.
    params: {Performer: Being}
    optional: {Other: Being, Mark: Spot}
  ActClimb:
    description: Climbs up or down.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActLeap:
    description: Jumps.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActFallDown:
    description: Falls or tumbles.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActSitDown:
    description: Sits or perches.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActSleep:
    description: Lies down to rest, or falls asleep.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActWakeUp:
    description: Wakes.
    params: {Performer: Being}
  ActHideSelf:
    description: Gets out of sight.
    params: {Performer: Being}
    optional: {Holder: Scenery}
  ActLookAt:
    description: Looks at, watches or catches sight of something.
    params: {Performer: Being}
    optional: {Focus: SceneNode}
  ActSearch:
    description: Hunts about for something.
    params: {Performer: Being}
    optional: {Focus: SceneNode, Mark: Spot}
  ActConsume:
    description: Eats or drinks.
    params: {Performer: Being}
    optional: {Prop: Prop}
  ActAttack:
    description: Hits, bites or otherwise hurts someone.
    params: {Performer: Being, Other: Being}
    optional: {Using: Prop}
  ActDie:
    description: Dies.
    params: {Performer: Being}
  ObjPickUp:
    description: Takes or steals a prop.
    params: {Performer: Being, Prop: Prop}
    optional: {Other: Being, Holder: Scenery}
  ObjPutDown:
    description: Sets, hangs or drops a prop somewhere.
    params: {Performer: Being, Prop: Prop}
    optional: {Holder: Scenery}
  ObjHandOver:
    description: Gives or pays.
    params: {Performer: Being, Prop: Prop}
    optional: {Other: Being}
  ObjCarry:
    description: Carries or drags a prop.
    params: {Performer: Being, Prop: Prop}
    optional: {Mark: Spot}
  ObjOpen:
    description: Opens a door or a container.
    params: {Performer: Being, Holder: Scenery}
  ObjShut:
    description: Closes or locks something.
    params: {Performer: Being, Holder: Scenery}
  ObjIgnite:
    description: Lights a lamp or a fire.
    params: {Performer: Being, Prop: Prop}
  ObjBreak:
    description: Breaks, cuts or tears a prop.
    params: {Performer: Being, Prop: Prop}
    optional: {Using: Prop}
  ObjKnockOn:
    description: Knocks or raps.
    params: {Performer: Being, Holder: Scenery}
  DlgSay:
    description: Speaks a line or answers.
    params: {Performer: Being}
    optional: {Other: Being}
  DlgAsk:
    description: Puts a question or a request.
    params: {Performer: Being}
    optional: {Other: Being}
  DlgShout:
    description: Calls out loudly.
    params: {Performer: Being}
    optional: {Other: Being}
  EmoLaugh:
    description: Laughs.
    params: {Performer: Being}
    optional: {Other: Being}
  EmoWeep:
    description: Sheds tears.
    params: {Performer: Being}
  EmoBow:
    description: Bows or curtsies.
    params: {Performer: Being}
    optional: {Other: Being}
  EmoSing:
    description: Sings.
    params: {Performer: Being}
