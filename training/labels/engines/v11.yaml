types: {mortal: figure, brute: figure, sprite: figure}
actions:
  Walk: {description: go or come at an ordinary pace, params: {figure: figure}, optional: {to: object}}
  Dash: {description: run or hurry, params: {figure: figure}, optional: {to: object}}
  Creep: {description: move low or by stealth, params: {figure: figure}, optional: {to: object}}
  Fly: {description: move on wings, params: {figure: figure}, optional: {to: object}}
  Swim: {params: {figure: figure}, optional: {to: object}}
  Leap: {description: jump or hop, params: {figure: figure}, optional: {onto: object}}
  Climb: {description: climb up or down, params: {figure: figure}, optional: {what: object}}
  Enter: {description: come or go inside, params: {figure: figure}, optional: {into: object}}
  Exit: {description: go out or away, params: {figure: figure}, optional: {from: object}}
  Flee: {description: run away in fear, params: {figure: figure}, optional: {from: object}}
  Pursue: {description: follow or chase, params: {figure: figure}, optional: {quarry: figure}}
  Halt: {description: stop moving, params: {figure: figure}}
  Tumble: {description: a figure or a thing falls, params: {figure: object}, optional: {into: object}}
  Sit: {description: sit or perch, params: {figure: figure}, optional: {'on': object}}
  Lie: {params: {figure: figure}, optional: {'on': object}}
  Rise: {description: get to one's feet, params: {figure: figure}}
  Bow: {description: bow or kneel, params: {figure: figure}, optional: {to: figure}}
  Sleep: {description: fall asleep, params: {figure: figure}}
  Wake: {description: come out of sleep, params: {figure: figure}}
  Hide: {description: conceal oneself, params: {figure: figure}, optional: {in: object}}
  Speak: {description: 'say, tell or answer', params: {speaker: figure}, optional: {listener: figure}}
  Ask: {description: put a question, params: {speaker: figure}, optional: {listener: figure}}
  Beg: {description: entreat, params: {speaker: figure}, optional: {listener: figure}}
  Shout: {description: call or cry aloud, params: {speaker: figure}, optional: {listener: figure}}
  Sing: {params: {figure: figure}}
  BeastCry: {description: 'bark, bray, crow, growl and the like', params: {figure: figure}}
  Laugh: {params: {figure: figure}, optional: {at: object}}
  Weep: {params: {figure: figure}}
  Sigh: {description: sigh or groan, params: {figure: figure}}
  Tremble: {params: {figure: figure}}
  Nod: {params: {figure: figure}}
  ShakeHead: {params: {figure: figure}}
  Gaze: {description: look at or catch sight of, params: {figure: figure}, optional: {at: object}}
  Search: {params: {figure: figure}, optional: {for: object, in: object}}
  Take: {description: 'pick up, seize or steal', params: {figure: figure, item: object}, optional: {from: object}}
  Put: {description: 'set down, hang or put in', params: {figure: figure, item: object}, optional: {where: object}}
  Drop: {description: let fall, params: {figure: figure, item: object}}
  Give: {params: {giver: figure}, optional: {gift: object, recipient: figure}}
  Carry: {params: {figure: figure, load: object}, optional: {to: object}}
  Throw: {params: {figure: figure, item: object}, optional: {at: object}}
  Pull: {description: 'drag, draw or tug', params: {figure: figure, what: object}}
  Push: {params: {figure: figure, what: object}}
  Open: {params: {figure: figure, what: object}}
  Shut: {params: {figure: figure, what: object}}
  Knock: {params: {figure: figure}, optional: {'on': object}}
  Bind: {description: tie, params: {figure: figure, what: object}, optional: {with: cutout}}
  Loose: {description: untie or set free, params: {figure: figure, what: object}}
  Cut: {params: {figure: figure, what: object}, optional: {with: cutout}}
  Dig: {params: {figure: figure}, optional: {where: object}}
  Eat: {params: {figure: figure}, optional: {food: object}}
  Drink: {params: {figure: figure}, optional: {from: object}}
  Strike: {description: 'hit, kick or beat', params: {attacker: figure}, optional: {victim: object, weapon: cutout}}
  Bite: {description: 'bite, peck or sting', params: {attacker: figure}, optional: {victim: object}}
  Embrace: {description: hug or kiss, params: {figure: figure, whom: figure}}
  Transform: {description: the cutout is swapped for another shape, params: {figure: object}}
  Vanish: {description: the shadow melts away, params: {figure: object}}
  Thunder: {description: the tin sheet is shaken}
