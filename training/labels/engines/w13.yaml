types: {gun: gear}
actions:
  Goto: {params: {c: char}, optional: {place: object}}
  Ride: {params: {c: char}, optional: {mount: char, place: locale}}
  Speak: {params: {c: char}, optional: {to: char}}
  Watch: {params: {c: char}, optional: {what: object}}
  Get: {params: {c: char, gear: gear}, optional: {from: object}}
  Hand: {params: {c: char, gear: gear}, optional: {to: char}}
  Toss: {params: {c: char, gear: gear}, optional: {at: object}}
  Hit: {params: {attacker: char}, optional: {defender: object, with: gear}}
  Kick: {params: {attacker: char}, optional: {defender: object}}
  Push: {params: {attacker: char}, optional: {defender: object}}
  Bite: {params: {attacker: char}, optional: {defender: char}}
  Fire: {params: {attacker: char}, optional: {defender: object, gun: gun, rounds: number}}
  Tie: {params: {c: char, what: object}, optional: {with: gear}}
  Fall: {params: {c: char}}
  Sit: {params: {c: char}, optional: {'on': gear}}
  Bow: {params: {c: char}, optional: {to: char}}
  Grin: {params: {c: char}}
  ShakeHead: {params: {c: char}}
