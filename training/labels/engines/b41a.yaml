types: {human: char, beast: char, boss: char, weapon: item, breakable: item, food: item}
actions:
  Loco_Walk_01: {description: any travel at ordinary pace, params: {pawn: char}, optional: {to: object}}
  Loco_Run_01: {params: {pawn: char}, optional: {to: object}}
  Loco_Jump_01: {params: {pawn: char}, optional: {onto: object}}
  Atk_Unarmed_01: {description: 'punch, kick, bite or grapple', params: {pawn: char}, optional: {foe: object}}
  Atk_Weapon_01: {params: {pawn: char}, optional: {foe: object, weapon: item}}
  Hit_Knockdown_01: {description: fall down or die, params: {pawn: char}}
  Item_Pickup_01: {params: {pawn: char}, optional: {item: item}}
  Item_Any_01: {description: any other handling of an item, params: {pawn: char}, optional: {item: item}}
  VO_Line_01: {description: any speech, params: {pawn: char}, optional: {to: char, topic: text}}
  VO_Effort_01: {description: 'a scream, grunt, sigh or roar', params: {pawn: char}, optional: {sound: text}}
  Head_Look_01: {params: {pawn: char}, optional: {at: object}}
  Head_Nod_01: {params: {pawn: char}}
  Face_Grin_01: {description: smile or laugh, params: {pawn: char}}
  Face_Scowl_01: {params: {pawn: char}}
  Gest_Point_01: {params: {pawn: char}, optional: {at: object}}
  Body_Misc_01: {description: any other posture or gesture, params: {pawn: char}}
