types: {hero: token, monster: token, mount: token, loot: asset, weapon: loot, terrain: asset, portal: terrain}
actions:
  Tok_Move_01: {description: move at normal speed by any means, params: {token: token}, optional: {square: object}}
  Tok_Dash_01: {params: {token: token}, optional: {square: object}}
  Tok_Sneak_01: {params: {token: token}, optional: {square: object}}
  Tok_Enter_Map: {optional: {map: map}, params: {token: token}}
  Tok_Leave_Map: {description: go out or away, optional: {map: map}, params: {token: token}}
  Tok_Follow_01: {params: {leader: token, token: token}}
  Tok_Climb_01: {params: {token: token}, optional: {onto: object}}
  Tok_Jump_01: {params: {token: token}, optional: {onto: object}}
  Tok_Face_01: {description: turn, params: {token: token}, optional: {toward: object}}
  Tok_Hold_Idle: {description: stop or wait, params: {token: token}}
  Tok_Sit_Idle: {params: {token: token}, optional: {'on': object}}
  Tok_Prone_01: {description: lie down or fall, params: {token: token}}
  Tok_Stand_01: {params: {token: token}}
  Tok_Dead_01: {params: {token: token}}
  Chat_Say_01: {description: any speech in character, params: {speaker: token}, optional: {listener: token}}
  Chat_Yell_01: {params: {speaker: token}, optional: {listener: token}}
  Chat_Whisper_01: {optional: {listener: token}, params: {speaker: token}}
  Chk_Perceive_01: {description: 'look, watch or listen', optional: {subject: object}, params: {token: token}}
  Chk_Search_01: {description: search or examine closely, optional: {area: object}, params: {token: token}}
  Inv_Take_01: {description: pick up or draw, params: {item: asset, token: token}, optional: {from: object}}
  Inv_Drop_01: {description: put down or away, params: {item: asset, token: token}, optional: {onto: object}}
  Inv_Trade_01: {description: give, optional: {item: asset}, params: {giver: token, recipient: token}}
  Inv_Consume_01: {description: eat or drink, params: {token: token}, optional: {item: asset}}
  Inv_Equip_01: {params: {item: asset, token: token}}
  Obj_Open_01: {params: {thing: asset, token: token}}
  Obj_Close_01: {params: {thing: asset, token: token}}
  Obj_Interact_Any: {description: any other handling of an object, params: {token: token}, optional: {thing: asset}}
  Cmb_Melee_01: {params: {attacker: token}, optional: {defender: object, with: asset}}
  Cmb_Ranged_01: {description: shoot or throw, params: {attacker: token}, optional: {defender: object, with: asset}}
  Cmb_Grapple_01: {params: {attacker: token, defender: token}}
  Cmb_Cast_01: {params: {caster: token}, optional: {target: object}}
  Cmb_Roll_Init: {description: roll for initiative, params: {token: token}}
  Soc_Touch_01: {description: 'a friendly touch, hug or kiss', params: {token: token, other: token}}
  Emo_Laugh_01: {params: {token: token}}
  Emo_Nod_01: {params: {token: token}}
  Emo_Face_Any: {description: any other expression or wordless cry, params: {token: token}}
  Emo_Gesture_Any: {description: any other gesture, params: {token: token}, optional: {at: object}}
  Gm_Sound_01: {description: a noise is heard, optional: {source: object}}
  Gm_Weather_01: {optional: {kind: [rain, snow, wind, storm, fog]}}
  Gm_Light_01: {description: the light changes, optional: {level: [bright, dim, dark]}}
  Gm_Door_Swing: {description: a door opens or shuts by itself, optional: {door: asset}}
  Gm_Explosion_01: {optional: {at: object}}
