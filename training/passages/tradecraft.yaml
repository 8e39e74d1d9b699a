# Behaviour-tree tasks of an espionage game.
types:
  operative: agent_type
  hostile: agent_type
  bystander: agent_type
  intel: asset_type
  device: asset_type
  firearm: asset_type
  apparel: asset_type
  opening: asset_type
  substance: asset_type
actions:
  BTTask_MoveTo:
    params: {owner: agent_type}
    optional: {poi: point_of_interest, contact: agent_type}
  BTTask_RunTo:
    params: {owner: agent_type}
    optional: {poi: point_of_interest, contact: agent_type}
  BTTask_Sneak:
    params: {owner: agent_type}
    optional: {poi: point_of_interest, contact: agent_type}
  BTTask_EnterBuilding:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Climb:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_JumpDown:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Swim:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Parachute:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_CrossBorder:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_TakeCover:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_SitDown:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Sleep:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_LeaveBuilding:
    params: {owner: agent_type}
    optional: {origin: point_of_interest}
  BTTask_RideElevator:
    params: {owner: agent_type}
    optional: {floor: number}
  BTTask_Loiter:
    description: Hang about without drawing attention.
    params: {owner: agent_type}
    optional: {poi: point_of_interest, duration: number}
  BTTask_Mingle:
    description: Blend into a crowd.
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Tail:
    description: Follow covertly.
    params: {owner: agent_type, subject: agent_type}
    optional: {poi: point_of_interest}
  BTTask_ShakeTail:
    description: Lose a follower.
    params: {owner: agent_type}
    optional: {subject: agent_type}
  BTTask_Pursue:
    params: {owner: agent_type, subject: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Escort:
    params: {owner: agent_type, subject: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Surveil:
    description: Keep watch on.
    params: {owner: agent_type}
    optional: {subject: agent_type, poi: point_of_interest, instrument: asset_type}
  BTTask_Notice:
    params: {owner: agent_type}
    optional: {subject: agent_type, asset: asset_type}
  BTTask_Eavesdrop:
    params: {owner: agent_type}
    optional: {subject: agent_type, instrument: asset_type}
  BTTask_Photograph:
    params: {owner: agent_type}
    optional: {subject: agent_type, asset: asset_type, instrument: asset_type}
  BTTask_PlantBug:
    description: Hide a microphone or a tracker.
    params: {owner: agent_type, instrument: asset_type}
    optional: {poi: point_of_interest, receptacle: asset_type}
  BTTask_SweepForBugs:
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_SearchRoom:
    params: {owner: agent_type}
    optional: {poi: point_of_interest, asset: asset_type}
  BTTask_Frisk:
    params: {owner: agent_type, subject: agent_type}
  BTTask_CheckPapers:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Interrogate:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Blackmail:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Recruit:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Flirt:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Threaten:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Detain:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Release:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Handcuff:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Blindfold:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Bribe:
    params: {owner: agent_type, subject: agent_type}
    optional: {sum: number}
  BTTask_Brief:
    description: Explain a mission.
    params: {owner: agent_type, contact: agent_type}
  BTTask_Report:
    description: Tell a superior what happened.
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Talk:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Whisper:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Shout:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Telephone:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Nod:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_ShakeHands:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Dance:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_Embrace:
    params: {owner: agent_type}
    optional: {contact: agent_type}
  BTTask_GiveCodeword:
    params: {owner: agent_type, codeword: text}
    optional: {contact: agent_type}
  BTTask_AssumeIdentity:
    description: Pose as somebody.
    params: {owner: agent_type, cover_name: text}
  BTTask_ShowPapers:
    params: {owner: agent_type}
    optional: {asset: asset_type, contact: agent_type}
  BTTask_ChalkSignal:
    description: Leave a secret mark.
    params: {owner: agent_type}
    optional: {poi: point_of_interest}
  BTTask_LoadDeadDrop:
    description: Leave something in a hiding place.
    params: {owner: agent_type, asset: asset_type}
    optional: {poi: point_of_interest}
  BTTask_ClearDeadDrop:
    description: Collect something from a hiding place.
    params: {owner: agent_type, asset: asset_type}
    optional: {poi: point_of_interest}
  BTTask_HandOff:
    params: {owner: agent_type, asset: asset_type, contact: agent_type}
  BTTask_SwitchItems:
    params: {owner: agent_type, asset: asset_type, replacement: asset_type}
  BTTask_PickUp:
    params: {owner: agent_type, asset: asset_type}
    optional: {origin: point_of_interest}
  BTTask_PutDown:
    params: {owner: agent_type, asset: asset_type}
    optional: {poi: point_of_interest}
  BTTask_ConcealIn:
    params: {owner: agent_type, asset: asset_type, receptacle: asset_type}
  BTTask_Pickpocket:
    params: {owner: agent_type, subject: agent_type}
    optional: {asset: asset_type}
  BTTask_Encrypt:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Decrypt:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Forge:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Read:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Memorise:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Burn:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Shred:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Swallow:
    params: {owner: agent_type, asset: asset_type}
  BTTask_DevelopFilm:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Pack:
    params: {owner: agent_type, asset: asset_type}
  BTTask_CopyData:
    params: {owner: agent_type, asset: asset_type}
    optional: {receptacle: asset_type}
  BTTask_Transmit:
    params: {owner: agent_type}
    optional: {asset: asset_type, contact: agent_type, instrument: asset_type}
  BTTask_Hack:
    params: {owner: agent_type, asset: asset_type}
    optional: {instrument: asset_type}
  BTTask_Sabotage:
    params: {owner: agent_type, asset: asset_type}
    optional: {instrument: asset_type}
  BTTask_PickLock:
    params: {owner: agent_type, asset: asset_type}
    optional: {instrument: asset_type}
  BTTask_CutWire:
    params: {owner: agent_type, asset: asset_type}
    optional: {instrument: asset_type}
  BTTask_Open:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Close:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Lock:
    params: {owner: agent_type, asset: asset_type}
  BTTask_TurnOn:
    params: {owner: agent_type, asset: asset_type}
  BTTask_TurnOff:
    params: {owner: agent_type, asset: asset_type}
  BTTask_PutOn:
    params: {owner: agent_type, asset: asset_type}
  BTTask_TakeOff:
    params: {owner: agent_type, asset: asset_type}
  BTTask_DyeHair:
    params: {owner: agent_type}
  BTTask_Smoke:
    params: {owner: agent_type}
  BTTask_CheckWatch:
    params: {owner: agent_type}
  BTTask_RaiseAlarm:
    params: {owner: agent_type}
  BTTask_Surrender:
    params: {owner: agent_type}
  BTTask_Collapse:
    params: {owner: agent_type}
  BTTask_PlayDead:
    params: {owner: agent_type}
  BTTask_Defect:
    params: {owner: agent_type}
  BTTask_ArmBomb:
    params: {owner: agent_type, asset: asset_type}
    optional: {duration: number}
  BTTask_DefuseBomb:
    params: {owner: agent_type, asset: asset_type}
  BTTask_Detonate:
    params: {owner: agent_type, asset: asset_type}
  BTTask_SpikeDrink:
    params: {owner: agent_type, asset: asset_type}
    optional: {instrument: asset_type}
  BTTask_Drink:
    params: {owner: agent_type}
    optional: {asset: asset_type}
  BTTask_Order:
    params: {owner: agent_type}
    optional: {asset: asset_type}
  BTTask_DrawGun:
    params: {owner: agent_type}
    optional: {gun: firearm}
  BTTask_Reload:
    params: {owner: agent_type}
    optional: {gun: firearm}
  BTTask_FitSilencer:
    params: {owner: agent_type}
    optional: {gun: firearm}
  BTTask_AimAt:
    params: {owner: agent_type}
    optional: {subject: agent_type, gun: firearm}
  BTTask_Fire:
    params: {owner: agent_type}
    optional: {subject: agent_type, gun: firearm}
  BTTask_Punch:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Strangle:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Disarm:
    params: {owner: agent_type, subject: agent_type}
  BTTask_Sedate:
    params: {owner: agent_type, subject: agent_type}
    optional: {instrument: asset_type}
  BTTask_KnockOut:
    params: {owner: agent_type, subject: agent_type}
    optional: {instrument: asset_type}
  BTTask_HideBody:
    params: {owner: agent_type, subject: agent_type}
    optional: {poi: point_of_interest}
  BTTask_Board:
    params: {owner: agent_type, transport: conveyance}
  BTTask_Alight:
    params: {owner: agent_type, transport: conveyance}
  BTTask_Hotwire:
    params: {owner: agent_type, transport: conveyance}
  BTTask_FlagDown:
    params: {owner: agent_type, transport: conveyance}
  BTTask_Drive:
    params: {owner: agent_type}
    optional: {transport: conveyance, poi: point_of_interest}
