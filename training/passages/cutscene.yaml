# Timeline tracks of a cutscene editor, with abbreviated names.
types:
  NPC: Actor
  Mount: Actor
  Extra: Actor
  HandProp: Prop
  Portal: Prop
  Garment: Prop
actions:
  Loco_Walk:
    params: {act: Actor}
    optional: {srcMrk: Marker, dstMrk: Marker, tgt: Actor}
  Loco_Run:
    params: {act: Actor}
    optional: {srcMrk: Marker, dstMrk: Marker, tgt: Actor}
  Loco_Pace:
    description: walks up and down
    params: {act: Actor}
    optional: {mrk: Marker}
  Loco_Ride:
    params: {act: Actor}
    optional: {steed: Mount, dstMrk: Marker}
  Loco_Stop:
    params: {act: Actor}
    optional: {mrk: Marker}
  Loco_Turn:
    params: {act: Actor}
    optional: {tgt: Actor}
  Loco_Ladder:
    description: climbs, up or down
    params: {act: Actor}
    optional: {dstMrk: Marker}
  Loco_Leap:
    params: {act: Actor}
    optional: {srcMrk: Marker, dstMrk: Marker}
  Scn_Enter:
    params: {act: Actor}
    optional: {mrk: Marker}
  Scn_Exit:
    params: {act: Actor}
    optional: {mrk: Marker}
  Mnt_On:
    params: {act: Actor, steed: Mount}
  Mnt_Off:
    params: {act: Actor}
    optional: {steed: Mount}
  Pose_Sit:
    params: {act: Actor}
    optional: {mrk: Marker}
  Pose_Kneel:
    params: {act: Actor}
    optional: {mrk: Marker}
  Pose_Lie:
    params: {act: Actor}
    optional: {mrk: Marker}
  Pose_Rise:
    params: {act: Actor}
  Pose_Lean:
    params: {act: Actor}
    optional: {mrk: Marker, prp: Prop}
  Ragdoll:
    description: goes limp and falls
    params: {act: Actor}
    optional: {mrk: Marker}
  Prop_Attach:
    description: the prop goes to the actor's hand
    params: {act: Actor, prp: Prop}
    optional: {srcMrk: Marker}
  Prop_Detach:
    description: the prop leaves the hand and stays in the scene
    params: {act: Actor, prp: Prop}
    optional: {dstMrk: Marker}
  Prop_Xfer:
    description: the prop passes to another actor
    params: {act: Actor, prp: Prop, tgt: Actor}
  Prop_Throw:
    params: {act: Actor, prp: Prop}
    optional: {tgt: Actor, dstMrk: Marker}
  Prop_Show:
    params: {act: Actor, prp: Prop}
    optional: {tgt: Actor}
  Prop_Break:
    params: {act: Actor, prp: Prop}
    optional: {tool: Prop}
  Ward_Don:
    params: {act: Actor, garment: Garment}
  Ward_Doff:
    params: {act: Actor, garment: Garment}
  Door_Opn:
    params: {act: Actor, door: Portal}
  Door_Cls:
    params: {act: Actor, door: Portal}
  Door_Lck:
    params: {act: Actor, door: Portal}
    optional: {tool: Prop}
  Door_Knk:
    params: {act: Actor}
    optional: {door: Portal, reps: number}
  VO_Line:
    description: spoken dialogue
    params: {act: Actor}
    optional: {tgt: Actor}
  VO_Shout:
    params: {act: Actor}
    optional: {tgt: Actor}
  VO_Whsp:
    description: whispered dialogue
    params: {act: Actor}
    optional: {tgt: Actor}
  Head_LookAt:
    params: {act: Actor}
    optional: {tgt: Actor, prp: Prop, mrk: Marker}
  Gest_Point:
    params: {act: Actor}
    optional: {tgt: Actor, prp: Prop, mrk: Marker}
  Gest_Beckon:
    params: {act: Actor}
    optional: {tgt: Actor}
  Gest_Salute:
    params: {act: Actor}
    optional: {tgt: Actor}
  Gest_Bow:
    params: {act: Actor}
    optional: {tgt: Actor}
  Gest_Handshake:
    params: {act: Actor}
    optional: {tgt: Actor}
  Face_Laugh:
    params: {act: Actor}
  Face_Weep:
    params: {act: Actor}
  Cbt_Draw:
    description: unsheathes a weapon
    params: {act: Actor}
    optional: {prp: Prop}
  Cbt_Strike:
    params: {act: Actor, tgt: Actor}
    optional: {tool: Prop, reps: number}
  Cbt_Shoot:
    params: {act: Actor}
    optional: {tgt: Actor, tool: Prop}
  Cbt_Grab:
    params: {act: Actor, tgt: Actor}
  Sfx_Play:
    description: sounds a bell, horn or instrument
    params: {act: Actor, prp: Prop}
    optional: {reps: number}
