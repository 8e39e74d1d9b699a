# The whole animation catalogue of a large open-world game, by category.
types:
  Human: Pawn
  Animal: Pawn
  Weapon: Prop
  Tool: Prop
  Edible: Prop
  Garment: Prop
  Vehicle: Prop
  Portal: Prop
actions:
  Loco_Walk:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Run:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Sneak:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Limp:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Crawl:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Wade:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Swim:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_March:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Stagger:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Skate:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Ski:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Fly:
    params: {Self: Pawn}
    optional: {Where: Marker, Other: Pawn}
  Loco_Enter:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_ClimbUp:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_ClimbDown:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Jump:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Dive:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Slide:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Vault:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Fall:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Roll:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Loco_Exit:
    params: {Self: Pawn}
    optional: {From: Marker}
  Loco_Flee:
    params: {Self: Pawn}
    optional: {Other: Pawn, From: Marker, Where: Marker}
  Loco_Chase:
    params: {Self: Pawn, Other: Pawn}
    optional: {Where: Marker}
  Loco_Follow:
    params: {Self: Pawn, Other: Pawn}
    optional: {Where: Marker}
  Loco_Lead:
    params: {Self: Pawn, Other: Pawn}
    optional: {Where: Marker}
  Loco_Stop:
    params: {Self: Pawn}
  Loco_TurnAround:
    params: {Self: Pawn}
  Loco_StepBack:
    params: {Self: Pawn}
  Pose_Sit:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Lie:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Kneel:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Crouch:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Lean:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Hide:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Sleep:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Pose_Wait:
    params: {Self: Pawn}
    optional: {Where: Marker, Secs: number}
  Pose_Rise:
    params: {Self: Pawn}
  Pose_Wake:
    params: {Self: Pawn}
  Pose_Stretch:
    params: {Self: Pawn}
  Body_Yawn:
    params: {Self: Pawn}
  Body_Sneeze:
    params: {Self: Pawn}
  Body_Cough:
    params: {Self: Pawn}
  Body_Shiver:
    params: {Self: Pawn}
  Body_Scratch:
    params: {Self: Pawn}
  Body_Pant:
    params: {Self: Pawn}
  Body_Snore:
    params: {Self: Pawn}
  Body_Faint:
    params: {Self: Pawn}
  Body_Die:
    params: {Self: Pawn}
  Body_Spit:
    params: {Self: Pawn}
  Body_Hiccup:
    params: {Self: Pawn}
  Body_Vomit:
    params: {Self: Pawn}
  Face_Smile:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Frown:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Wink:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Laugh:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Cry:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Gasp:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Sigh:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Blush:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_Wince:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Face_RollEyes:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Wave:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Nod:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_ShakeHead:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Shrug:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Bow:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Salute:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Beckon:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Clap:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_ShakeFist:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_ThumbsUp:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_CrossArms:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Stamp:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Gest_Point:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop, Where: Marker}
  Voice_Say:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Ask:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Shout:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Whisper:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Beg:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Scold:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Thank:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Greet:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Apologise:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Threaten:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Phone:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Voice_Scream:
    params: {Self: Pawn}
  Voice_Whistle:
    params: {Self: Pawn}
  Voice_Hum:
    params: {Self: Pawn}
  Voice_Pray:
    params: {Self: Pawn}
  Voice_Groan:
    params: {Self: Pawn}
  Voice_Sing:
    params: {Self: Pawn}
    optional: {Words: text}
  Social_Hug:
    params: {Self: Pawn, Other: Pawn}
  Social_Kiss:
    params: {Self: Pawn, Other: Pawn}
  Social_Handshake:
    params: {Self: Pawn, Other: Pawn}
  Social_Pat:
    params: {Self: Pawn, Other: Pawn}
  Social_Carry:
    params: {Self: Pawn, Other: Pawn}
  Social_HelpUp:
    params: {Self: Pawn, Other: Pawn}
  Social_Tickle:
    params: {Self: Pawn, Other: Pawn}
  Social_Rouse:
    params: {Self: Pawn, Other: Pawn}
  Social_Bandage:
    params: {Self: Pawn, Other: Pawn}
  Social_Propose:
    params: {Self: Pawn, Other: Pawn}
  Social_Dance:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Social_Give:
    params: {Self: Pawn, Other: Pawn}
    optional: {Obj: Prop}
  Social_Show:
    params: {Self: Pawn, Other: Pawn}
    optional: {Obj: Prop}
  Social_Feed:
    params: {Self: Pawn, Other: Pawn}
    optional: {Obj: Prop}
  Social_Pay:
    params: {Self: Pawn}
    optional: {Other: Pawn, Cost: number}
  Sense_Look:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop, Where: Marker}
  Sense_Search:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop, Where: Marker}
  Sense_Find:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop, Where: Marker}
  Sense_Listen:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop}
  Sense_Sniff:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop}
  Sense_Touch:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop}
  Hand_Take:
    params: {Self: Pawn, Obj: Prop}
    optional: {Other: Pawn, From: Marker}
  Hand_Steal:
    params: {Self: Pawn, Obj: Prop}
    optional: {Other: Pawn, From: Marker}
  Hand_Put:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Drop:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Hang:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Carry:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Drag:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Push:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Bury:
    params: {Self: Pawn, Obj: Prop}
    optional: {Where: Marker}
  Hand_Throw:
    params: {Self: Pawn, Obj: Prop}
    optional: {Other: Pawn, Where: Marker}
  Hand_Insert:
    params: {Self: Pawn, Obj: Prop, Into: Prop}
  Hand_Pour:
    params: {Self: Pawn, Obj: Prop}
    optional: {Into: Prop}
  Hand_Catch:
    params: {Self: Pawn, Obj: Prop}
  Hand_Pull:
    params: {Self: Pawn, Obj: Prop}
  Hand_Shake:
    params: {Self: Pawn, Obj: Prop}
  Hand_Fold:
    params: {Self: Pawn, Obj: Prop}
  Hand_Wrap:
    params: {Self: Pawn, Obj: Prop}
  Hand_Unwrap:
    params: {Self: Pawn, Obj: Prop}
  Hand_Tear:
    params: {Self: Pawn, Obj: Prop}
  Hand_Press:
    params: {Self: Pawn, Obj: Prop}
  Hand_Wind:
    params: {Self: Pawn, Obj: Prop}
  Hand_Ring:
    params: {Self: Pawn, Obj: Prop}
  Hand_Untie:
    params: {Self: Pawn, Obj: Prop}
  Hand_Pocket:
    params: {Self: Pawn, Obj: Prop}
  Hand_Tie:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Break:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Cut:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Fill:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Cover:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Ignite:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Hand_Extinguish:
    params: {Self: Pawn, Obj: Prop}
  Hand_SwitchOn:
    params: {Self: Pawn, Obj: Prop}
  Hand_SwitchOff:
    params: {Self: Pawn, Obj: Prop}
  Door_Open:
    params: {Self: Pawn, Obj: Prop}
  Door_Close:
    params: {Self: Pawn, Obj: Prop}
  Door_Lock:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Door_Unlock:
    params: {Self: Pawn, Obj: Prop}
    optional: {With: Prop}
  Door_Knock:
    params: {Self: Pawn}
    optional: {Obj: Prop, Count: number}
  Wear_On:
    params: {Self: Pawn, Obj: Prop}
  Wear_Off:
    params: {Self: Pawn, Obj: Prop}
  Care_Wash:
    params: {Self: Pawn}
    optional: {With: Prop}
  Care_Shave:
    params: {Self: Pawn}
    optional: {With: Prop}
  Care_Comb:
    params: {Self: Pawn}
    optional: {With: Prop}
  Care_Dry:
    params: {Self: Pawn}
    optional: {With: Prop}
  Care_MakeUp:
    params: {Self: Pawn}
    optional: {With: Prop}
  Meal_Eat:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Drink:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Taste:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Cook:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Stir:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Peel:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Smoke:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Meal_Toast:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Work_Sweep:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Mop:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Dig:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Rake:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Fish:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Mine:
    params: {Self: Pawn}
    optional: {Where: Marker, With: Prop}
  Work_Hammer:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Saw:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Paint:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Sew:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Knit:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Polish:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Repair:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Sharpen:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Carve:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Iron:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Plant:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Water:
    params: {Self: Pawn}
    optional: {Obj: Prop, With: Prop}
  Work_Write:
    params: {Self: Pawn}
    optional: {Words: text, Obj: Prop}
  Work_Type:
    params: {Self: Pawn}
    optional: {Words: text, Obj: Prop}
  Work_Read:
    params: {Self: Pawn, Obj: Prop}
  Work_Count:
    params: {Self: Pawn, Obj: Prop}
  Work_Measure:
    params: {Self: Pawn, Obj: Prop}
  Work_Photograph:
    params: {Self: Pawn}
    optional: {Other: Pawn, Obj: Prop}
  Shop_Buy:
    params: {Self: Pawn, Obj: Prop}
    optional: {Other: Pawn, Cost: number}
  Shop_Sell:
    params: {Self: Pawn, Obj: Prop}
    optional: {Other: Pawn, Cost: number}
  Play_Juggle:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Play_Instrument:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Play_Cards:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Play_Dice:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Play_Kite:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Play_Somersault:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Fight_Punch:
    params: {Self: Pawn, Other: Pawn}
  Fight_Kick:
    params: {Self: Pawn, Other: Pawn}
  Fight_Slap:
    params: {Self: Pawn, Other: Pawn}
  Fight_Shove:
    params: {Self: Pawn, Other: Pawn}
  Fight_Grab:
    params: {Self: Pawn, Other: Pawn}
  Fight_Tackle:
    params: {Self: Pawn, Other: Pawn}
  Fight_Bite:
    params: {Self: Pawn, Other: Pawn}
  Fight_Stab:
    params: {Self: Pawn}
    optional: {Other: Pawn, With: Prop}
  Fight_Club:
    params: {Self: Pawn}
    optional: {Other: Pawn, With: Prop}
  Fight_Shoot:
    params: {Self: Pawn}
    optional: {Other: Pawn, With: Prop}
  Fight_Aim:
    params: {Self: Pawn}
    optional: {Other: Pawn, With: Prop}
  Fight_Block:
    params: {Self: Pawn}
    optional: {Other: Pawn, With: Prop}
  Fight_Dodge:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Fight_Surrender:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Veh_Board:
    params: {Self: Pawn, Ride: Vehicle}
  Veh_Alight:
    params: {Self: Pawn, Ride: Vehicle}
  Veh_Start:
    params: {Self: Pawn, Ride: Vehicle}
  Veh_Drive:
    params: {Self: Pawn}
    optional: {Ride: Vehicle, Where: Marker}
  Veh_Cycle:
    params: {Self: Pawn}
    optional: {Ride: Vehicle, Where: Marker}
  Veh_Row:
    params: {Self: Pawn}
    optional: {Ride: Vehicle, Where: Marker}
  Veh_Park:
    params: {Self: Pawn}
    optional: {Ride: Vehicle, Where: Marker}
  Veh_Crash:
    params: {Self: Pawn}
    optional: {Ride: Vehicle, Where: Marker}
  Veh_Honk:
    params: {Self: Pawn}
    optional: {Count: number}
  Veh_Refuel:
    params: {Self: Pawn, Ride: Vehicle}
  Veh_Wash:
    params: {Self: Pawn, Ride: Vehicle}
  Horse_Mount:
    params: {Self: Pawn, Other: Pawn}
  Horse_Dismount:
    params: {Self: Pawn, Other: Pawn}
  Horse_Groom:
    params: {Self: Pawn, Other: Pawn}
  Horse_Ride:
    params: {Self: Pawn}
    optional: {Other: Pawn, Where: Marker}
  Magic_Vanish:
    params: {Self: Pawn}
  Magic_Levitate:
    params: {Self: Pawn}
  Magic_Meditate:
    params: {Self: Pawn}
  Magic_Curse:
    params: {Self: Pawn, Other: Pawn}
  Magic_Bless:
    params: {Self: Pawn, Other: Pawn}
  Magic_Conjure:
    params: {Self: Pawn, Obj: Prop}
  Sport_KickBall:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Sport_Bowl:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Sport_LiftWeight:
    params: {Self: Pawn}
    optional: {Obj: Prop}
  Sport_PushUp:
    params: {Self: Pawn}
    optional: {Count: number}
  Sport_SkipRope:
    params: {Self: Pawn}
    optional: {Count: number}
  Camp_PitchTent:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Camp_WarmHands:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Beast_Howl:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Beast_Graze:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Beast_Perch:
    params: {Self: Pawn}
    optional: {Where: Marker}
  Beast_Bark:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Growl:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Purr:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Wag:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Lick:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Peck:
    params: {Self: Pawn}
    optional: {Other: Pawn}
  Beast_Rear:
    params: {Self: Pawn}
    optional: {Other: Pawn}
