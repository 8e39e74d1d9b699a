# Moves of a dark fantasy action role-playing game.
actions:
  Advance: {description: "move on foot at a steady pace"}
  Dash: {description: "run at full speed"}
  DodgeRoll: {description: "roll or duck out of the way"}
  Backstep: {description: "give ground or recoil"}
  Vault: {description: "leap over or onto something"}
  Scale: {description: "go up or down a ladder, wall or tree"}
  Skulk: {description: "move or lurk unseen"}
  Disengage: {description: "break away and escape from a threat"}
  Pursue: {description: "go after a moving target"}
  CrossThreshold: {description: "pass into a room or an area"}
  QuitArea: {description: "depart from the current area"}
  Plummet: {description: "fall from a height or to the ground"}
  MountSteed: {description: "get on and ride an animal"}
  LightAtk: {description: "a quick blow with a hand or a weapon"}
  HeavyAtk: {description: "a crushing blow that can smash things"}
  Thrust: {description: "stab with a point"}
  Cleave: {description: "cut with an edge"}
  Kick: {description: "strike with the foot"}
  Parry: {description: "turn aside or block a blow"}
  Riposte: {description: "strike back at an attacker"}
  Grapple: {description: "seize or wrestle a foe"}
  Loose: {description: "fire a bow or a gun"}
  Lob: {description: "hurl an object"}
  Slay: {description: "put an enemy to death"}
  Perish: {description: "die"}
  Stagger: {description: "reel, stumble or shake"}
  Unsheathe: {description: "draw a weapon"}
  TwoHand: {description: "grip the weapon with both hands"}
  CastSorcery: {description: "work a spell"}
  LockOn: {description: "fix the eyes on something"}
  Examine: {description: "study or read something closely"}
  Loot: {description: "pick up or take an item"}
  Discard: {description: "let go of an item"}
  Bestow: {description: "hand an item to someone"}
  SetDown: {description: "place an item somewhere"}
  Equip: {description: "put on armour or clothing"}
  Quaff: {description: "drink"}
  Consume: {description: "eat"}
  Unseal: {description: "open a door or a chest"}
  Heave: {description: "push or pull something heavy"}
  Kindle: {description: "light a fire or a lamp"}
  Rest: {description: "sit or lie down to recover"}
  Arise: {description: "get up from the ground or a seat"}
  Forge: {description: "make or mend gear"}
  Converse: {description: "speak with someone"}
  WarCry: {description: "yell or roar"}
  Taunt: {description: "mock or provoke someone"}
  Genuflect: {description: "bow, kneel or pray"}
  Lament: {description: "weep, groan or sigh"}
  Beckon: {description: "signal with the hand"}
  SummonPhantom: {description: "call a helper from another world"}
  LevelUp: {description: "spend souls on attributes"}
