# Commands of a cutscene timeline.
actions:
  Say: {description: Show a line of dialogue., params: {speaker: actor, line: text}, optional: {listener: actor}}
  WalkTo: {description: Walk to a mark., params: {actor: actor, mark: mark}}
  RunTo: {description: Run to a mark., params: {actor: actor, mark: mark}}
  Exit: {description: Leave the scene., params: {actor: actor}}
  LookAt: {description: Turn the head toward someone or something., params: {actor: actor, target: object}}
  SitDown: {description: Take a seat., params: {actor: actor}, optional: {seat: mark}}
  StandUp: {description: Get to one's feet., params: {actor: actor}}
  Wait: {description: Hold for some seconds., params: {actor: actor, seconds: number}}
  TakeProp: {description: Pick a prop up., params: {actor: actor, prop: prop}}
  PlaceProp: {description: Put a prop down., params: {actor: actor, prop: prop}, optional: {on: mark}}
  HandOver: {description: Give a prop to another actor., params: {actor: actor, prop: prop, to: actor}}
  Nod: {description: Nod the head., params: {actor: actor}}
  Laugh: {description: Play the laugh animation., params: {actor: actor}}
  Cry: {description: Play the crying animation., params: {actor: actor}}
  Hug: {description: Embrace another actor., params: {actor: actor, partner: actor}}
