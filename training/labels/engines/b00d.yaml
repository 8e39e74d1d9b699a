types: {}
actions:
  Loco_Walk_01: {description: walk or go somewhere, params: {src: fighter}, optional: {dest: object, pace: [slow, normal, brisk]}}
  Loco_Run_01: {description: 'run, rush or hurry', params: {src: fighter}, optional: {dest: object}}
  Loco_Sneak_01: {description: creep or crawl, params: {src: fighter}, optional: {dest: object}}
  Loco_Step_01: {description: take a step or a few, params: {src: fighter}, optional: {dir: [forward, back, side], steps: number}}
  Loco_Leave_01: {description: go away or out, params: {src: fighter}, optional: {from: object}}
  Loco_Flee_01: {description: run away, params: {src: fighter}, optional: {from: object}}
  Loco_Chase_01: {description: follow or pursue, params: {src: fighter}, optional: {tgt: fighter}}
  Loco_Jump_01: {description: leap, params: {src: fighter}, optional: {dest: object}}
  Loco_Climb_01: {description: climb up or down, params: {src: fighter}, optional: {'on': object}}
  Loco_Ride_01: {description: 'ride, drive or sail', params: {src: fighter}, optional: {mount: object, dest: object}}
  Loco_Stop_01: {description: come to a halt, params: {src: fighter}}
  Loco_Turn_01: {description: turn round or to face something, params: {src: fighter}, optional: {toward: object}}
  Loco_Any: {description: 'any other travel, such as flying or swimming', params: {src: fighter}, optional: {dest: object}}
  A_Sit_Idle: {description: sit down or be seated, params: {src: fighter}, optional: {'on': object}}
  A_Get_Up: {description: rise to the feet, params: {src: fighter}}
  A_Lie_Idle: {description: lie down or go to sleep, params: {src: fighter}, optional: {'on': object}}
  A_Crouch_Idle: {description: 'crouch, kneel or stoop', params: {src: fighter}}
  A_Wait_Idle: {description: wait or pause, params: {src: fighter}, optional: {seconds: number}}
  A_Hide_Idle: {description: hide oneself, params: {src: fighter}, optional: {cover: object}}
  Atk_Punch_01: {description: hit with the hand, params: {src: fighter}, optional: {tgt: object, part: [head, body, arm, leg], count: number}}
  Atk_Kick_01: {description: kick or stamp on, params: {src: fighter}, optional: {tgt: object, count: number}}
  Atk_Slash_01: {description: cut or stab, params: {src: fighter}, optional: {tgt: object, weapon: pickup}}
  Atk_Club_01: {description: strike with a blunt object, params: {src: fighter}, optional: {tgt: object, weapon: pickup}}
  Atk_Shoot_01: {description: fire a weapon, params: {src: fighter}, optional: {tgt: object, weapon: pickup, count: number}}
  Atk_Bite_01: {description: bite or claw, params: {src: fighter}, optional: {tgt: object}}
  Atk_Shove_01: {description: push, params: {src: fighter}, optional: {tgt: object}}
  Atk_Uppercut_01: {description: launch a foe with a rising blow, params: {src: fighter}, optional: {tgt: fighter}}
  Atk_Finisher_01: {description: kill, params: {src: fighter}, optional: {tgt: fighter, weapon: pickup}}
  Atk_Smash_01: {description: break or tear an object, params: {src: fighter}, optional: {tgt: pickup}}
  Atk_Any: {description: any other attack, params: {src: fighter}, optional: {tgt: object, weapon: pickup}}
  Grap_Grab_01: {description: seize or hold somebody, params: {src: fighter}, optional: {tgt: fighter, part: [head, body, arm, leg]}}
  Grap_Drag_01: {description: 'pull, drag or carry', params: {src: fighter}, optional: {tgt: object, dest: object}}
  Grap_Release_01: {description: let go or set free, params: {src: fighter}, optional: {tgt: object}}
  Grap_Suplex_01: {description: slam a foe to the ground, params: {src: fighter}, optional: {tgt: fighter}}
  Def_Block_01: {description: block or parry, params: {src: fighter}, optional: {foe: fighter}}
  Def_Dodge_01: {description: duck or evade, params: {src: fighter}, optional: {dir: [forward, back, side]}}
  React_Flinch_01: {description: 'start, wince, shudder or tremble', params: {src: fighter}}
  React_Stagger_01: {description: stumble or reel, params: {src: fighter}}
  React_Fall_01: {description: fall down, params: {src: fighter}, optional: {onto: object}}
  React_Death_01: {description: die, params: {src: fighter}}
  Obj_Pickup_01: {description: 'take, lift or draw an object', params: {src: fighter}, optional: {item: pickup, from: object, count: number}}
  Obj_Drop_01: {description: 'put down, put away or drop', params: {src: fighter}, optional: {item: pickup, onto: object}}
  Obj_Throw_01: {description: throw, params: {src: fighter}, optional: {item: pickup, tgt: object}}
  Obj_Give_01: {description: 'hand over, offer or pay', params: {src: fighter}, optional: {item: pickup, tgt: fighter, amount: number}}
  Obj_Open_01: {description: open or unlock, params: {src: fighter}, optional: {item: pickup}}
  Obj_Close_01: {description: shut or lock, params: {src: fighter}, optional: {item: pickup}}
  Obj_Equip_01: {description: put on clothes or gear, params: {src: fighter}, optional: {item: pickup}}
  Obj_Consume_01: {description: eat or drink, params: {src: fighter}, optional: {item: pickup}}
  Obj_Any: {description: any other use of an object, params: {src: fighter}, optional: {item: pickup}}
  Vox_Talk_01: {description: 'say, ask or answer', params: {src: fighter}, optional: {tgt: fighter}}
  Vox_Shout_01: {description: shout or call out words, params: {src: fighter}, optional: {tgt: fighter}}
  Vox_Taunt_01: {description: 'mock, insult or threaten', params: {src: fighter}, optional: {tgt: fighter}}
  Vox_Grunt_01: {description: 'a wordless sound: groan, scream, roar, sigh', params: {src: fighter}}
  Vox_Laugh_01: {description: laugh, params: {src: fighter}}
  Head_Look_01: {description: look at or watch, params: {src: fighter}, optional: {tgt: object}}
  Head_Search_01: {description: search or look around, params: {src: fighter}, optional: {area: object}}
  Head_Nod_01: {description: nod or bow, params: {src: fighter}, optional: {tgt: fighter}}
  Head_Shake_01: {description: shake the head, params: {src: fighter}}
  Emo_Face_01: {description: 'show a feeling on the face: smile, weep, scowl', params: {src: fighter}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  Emo_Point_01: {description: point or aim, params: {src: fighter}, optional: {tgt: object}}
  Emo_Hug_01: {description: 'hug, kiss or touch kindly', params: {src: fighter}, optional: {tgt: fighter}}
  Emo_Victory_01: {description: 'cheer, clap or dance', params: {src: fighter}}
  Emo_Any: {description: any other gesture, params: {src: fighter}}
  Spec_Charge_01: {description: build up the power meter, params: {src: fighter}, optional: {seconds: number}}
  Spec_Cast_01: {description: use magic or a special power, params: {src: fighter}, optional: {tgt: object}}
  Spec_Revive_01: {description: heal or rouse an ally, params: {src: fighter}, optional: {tgt: fighter, amount: number}}
