# A bought pack of character clips, named by family and take. It came without documentation.
actions:
  MOV_Walk_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Run_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Stroll_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Trudge_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Sneak_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Limp_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Crawl_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Swim_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Fly_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Slide_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Roll_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Jump_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Climb_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Fall_01:
    params: {Performer: Pawn}
    optional: {StartPoint: Waypoint, EndPoint: Waypoint, Partner: Pawn}
  MOV_Follow_01:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {EndPoint: Waypoint}
  MOV_Lead_01:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {EndPoint: Waypoint}
  MOV_Ride_Horse:
    params: {Performer: Pawn}
    optional: {Partner: Pawn, EndPoint: Waypoint}
  MOV_Stop_01:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Sit_01:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Lie_01:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Kneel_01:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Stand_Idle:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Hide_01:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Sleep_Loop:
    params: {Performer: Pawn}
    optional: {Point: Waypoint}
  POS_Get_Up:
    params: {Performer: Pawn}
  POS_Wake_Up:
    params: {Performer: Pawn}
  POS_Death_01:
    params: {Performer: Pawn}
  OBJ_Pick_Up:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {StartPoint: Waypoint}
  OBJ_Put_Down:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {EndPoint: Waypoint}
  OBJ_Carry:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {EndPoint: Waypoint}
  OBJ_Drag:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {EndPoint: Waypoint}
  OBJ_Hang_Up:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {EndPoint: Waypoint}
  OBJ_Bury:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {EndPoint: Waypoint}
  OBJ_Throw:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {Partner: Pawn, EndPoint: Waypoint}
  OBJ_Give:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {Partner: Pawn}
  OBJ_Show:
    params: {Performer: Pawn, HeldProp: StaticMesh}
    optional: {Partner: Pawn}
  OBJ_Pocket:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Wrap:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Shake:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Polish:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Count:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Wear:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Unwear:
    params: {Performer: Pawn, HeldProp: StaticMesh}
  OBJ_Open:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  OBJ_Close:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  OBJ_Knock:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  OBJ_Push:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  OBJ_Pull:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  OBJ_Cut:
    params: {Performer: Pawn, TargetProp: StaticMesh}
    optional: {HeldProp: StaticMesh}
  OBJ_Break:
    params: {Performer: Pawn, TargetProp: StaticMesh}
    optional: {HeldProp: StaticMesh}
  OBJ_Tie:
    params: {Performer: Pawn, TargetProp: StaticMesh}
    optional: {HeldProp: StaticMesh}
  OBJ_Fill:
    params: {Performer: Pawn, TargetProp: StaticMesh}
    optional: {HeldProp: StaticMesh}
  OBJ_Light:
    params: {Performer: Pawn, TargetProp: StaticMesh}
    optional: {HeldProp: StaticMesh}
  JOB_Dig:
    params: {Performer: Pawn}
    optional: {Point: Waypoint, HeldProp: StaticMesh}
  JOB_Sweep:
    params: {Performer: Pawn}
    optional: {Point: Waypoint, HeldProp: StaticMesh}
  JOB_Fish:
    params: {Performer: Pawn}
    optional: {Point: Waypoint, HeldProp: StaticMesh}
  JOB_Sew:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  JOB_Spin_Wheel:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  JOB_Cook:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  JOB_Wash:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  JOB_Write:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  JOB_Read:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  NEED_Eat:
    params: {Performer: Pawn}
    optional: {HeldProp: StaticMesh}
  NEED_Drink:
    params: {Performer: Pawn}
    optional: {HeldProp: StaticMesh}
  DLG_Talk_Calm:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Talk_Angry:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Ask:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Shout:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Whisper:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Beg:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  DLG_Sing:
    params: {Performer: Pawn}
  DLG_Think:
    params: {Performer: Pawn}
  SEN_Look:
    params: {Performer: Pawn}
    optional: {Partner: Pawn, TargetProp: StaticMesh, Point: Waypoint}
  SEN_Search:
    params: {Performer: Pawn}
    optional: {Partner: Pawn, TargetProp: StaticMesh, Point: Waypoint}
  SEN_Listen:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SEN_Smell:
    params: {Performer: Pawn}
    optional: {TargetProp: StaticMesh}
  EMO_Laugh:
    params: {Performer: Pawn}
  EMO_Cry:
    params: {Performer: Pawn}
  EMO_Sigh:
    params: {Performer: Pawn}
  EMO_Tremble:
    params: {Performer: Pawn}
  EMO_Startle:
    params: {Performer: Pawn}
  EMO_Cheer:
    params: {Performer: Pawn}
  SOC_Bow:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SOC_Nod:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SOC_Wave:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SOC_Hug:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SOC_Kiss:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  SOC_Dance:
    params: {Performer: Pawn}
    optional: {Partner: Pawn}
  CMB_Hit:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {HeldProp: StaticMesh}
  CMB_Stab:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {HeldProp: StaticMesh}
  CMB_Shoot:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {HeldProp: StaticMesh}
  CMB_Bite:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {HeldProp: StaticMesh}
  CMB_Grab:
    params: {Performer: Pawn, Partner: Pawn}
    optional: {HeldProp: StaticMesh}
