# Procedural motions of a full-body rig, named by the body part that leads. No speech but a moving jaw.
actions:
  LegsStride:
    description: walk
    params: {body: Humanoid}
    optional: {anchor: Anchor, otherBody: Humanoid}
  LegsSprint:
    params: {body: Humanoid}
    optional: {anchor: Anchor, otherBody: Humanoid}
  LegsStepBack:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  LegsSpring:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  LegsStagger:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  LegsKneel:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  LegsSquat:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  LegsCross:
    params: {body: Humanoid}
  FootStamp:
    params: {body: Humanoid}
    optional: {count: number}
  FootKick:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid, surfaceObj: Rigid}
  HipsSit:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  HipsRise:
    params: {body: Humanoid}
  SpineRecline:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  SpineStoop:
    description: bend down
    params: {body: Humanoid}
    optional: {surfaceObj: Rigid, otherBody: Humanoid}
  SpineBow:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  SpineStraighten:
    description: draw oneself up
    params: {body: Humanoid}
  SpineTwist:
    description: turn round
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  RootCollapse:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  RootClimb:
    params: {body: Humanoid}
    optional: {anchor: Anchor}
  RootTremble:
    params: {body: Humanoid}
  ShouldersShrug:
    params: {body: Humanoid}
  ArmsFold:
    params: {body: Humanoid}
  ArmsRaise:
    params: {body: Humanoid}
  ArmReach:
    description: stretch out a hand
    params: {body: Humanoid}
    optional: {surfaceObj: Rigid, otherBody: Humanoid}
  ArmsEmbrace:
    params: {body: Humanoid, otherBody: Humanoid}
  ArmSwingHit:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid, surfaceObj: Rigid, grip: Rigid}
  ArmThrow:
    params: {body: Humanoid, grip: Rigid}
    optional: {otherBody: Humanoid, anchor: Anchor}
  ArmsHeave:
    description: lift something heavy
    params: {body: Humanoid}
    optional: {grip: Rigid, otherBody: Humanoid}
  ArmsPush:
    params: {body: Humanoid}
    optional: {surfaceObj: Rigid, otherBody: Humanoid}
  ArmsPull:
    params: {body: Humanoid}
    optional: {surfaceObj: Rigid, otherBody: Humanoid}
  HandGrasp:
    params: {body: Humanoid}
    optional: {grip: Rigid, otherBody: Humanoid}
  HandRelease:
    description: set down or let fall
    params: {body: Humanoid, grip: Rigid}
    optional: {anchor: Anchor}
  HandOffer:
    params: {body: Humanoid, grip: Rigid}
    optional: {otherBody: Humanoid}
  HandWave:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  HandsClap:
    params: {body: Humanoid}
  HandsRub:
    params: {body: Humanoid}
  HandsWring:
    params: {body: Humanoid}
  HandsCoverFace:
    params: {body: Humanoid}
  HandWipe:
    description: wipe the eyes or brow
    params: {body: Humanoid}
    optional: {grip: Rigid}
  HandScratch:
    params: {body: Humanoid}
  HandStroke:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid, surfaceObj: Rigid}
  FistShake:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  FingerPoint:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid, surfaceObj: Rigid, anchor: Anchor}
  FingerBeckon:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  HeadNod:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  HeadShake:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  HeadHang:
    params: {body: Humanoid}
  HeadToss:
    params: {body: Humanoid}
  EyesTrack:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid, surfaceObj: Rigid, anchor: Anchor}
  EyesShut:
    params: {body: Humanoid}
  EyesOpen:
    params: {body: Humanoid}
  EyeWink:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  BrowFrown:
    params: {body: Humanoid}
  MouthSmile:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  MouthLaugh:
    params: {body: Humanoid}
  MouthYawn:
    params: {body: Humanoid}
  MouthBlow:
    params: {body: Humanoid}
    optional: {surfaceObj: Rigid}
  MouthKiss:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  JawTalk:
    params: {body: Humanoid}
    optional: {otherBody: Humanoid}
  JawChew:
    params: {body: Humanoid}
    optional: {grip: Rigid}
