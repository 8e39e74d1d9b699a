# Timeline commands of a cutscene sequencer (invented, model-written).
types: {person: character, animal: character, character: performer, tool: item, item: setpiece, place: mark, performer: bindable, setpiece: bindable, mark: bindable}
actions:
  DoMoveTo:
    description: "Walk the performer along a path to a mark or another binding"
    params: {track: performer}
    optional: {endMark: bindable, startMark: mark}
  DoSprintTo:
    description: "Same as DoMoveTo with the run cycle"
    params: {track: performer}
    optional: {endMark: bindable, startMark: mark}
  DoEntrance:
    description: "Bring the performer into the shot"
    params: {track: performer}
    optional: {stage: mark}
  DoExit:
    description: "Take the performer out of the shot"
    params: {track: performer}
    optional: {stage: mark}
  DoRetreat:
    description: "Back off or bolt from a threat"
    params: {track: performer}
    optional: {awayFrom: bindable, endMark: mark}
  DoTrail:
    description: "Keep pace behind or beside another performer"
    params: {track: performer}
    optional: {lead: performer, endMark: mark}
  PlayLeap:
    description: "Jump or pounce with root motion"
    params: {track: performer}
    optional: {onto: bindable}
  PlayClimb:
    params: {track: performer}
    optional: {onto: bindable}
  PlaySwim:
    description: "Water locomotion, surface or dive"
    params: {track: performer}
    optional: {endMark: mark}
  PlayFlight:
    description: "Airborne locomotion for winged rigs"
    params: {track: performer}
    optional: {endMark: mark}
  PlayStumble:
    description: "Lose balance and go down"
    params: {track: performer}
    optional: {onto: bindable}
  DoHoldPosition:
    description: "Stop and stay on the spot until the next clip"
    params: {track: performer}
    optional: {atMark: mark}
  DoMount:
    description: "Get on a steed or into a vehicle"
    params: {track: performer}
    optional: {ride: bindable}
  SetPoseSeated:
    params: {track: performer}
    optional: {on: bindable}
  SetPoseProne:
    description: "Lie down"
    params: {track: performer}
    optional: {on: bindable}
  SetPoseUpright:
    description: "Return to standing from any other pose"
    params: {track: performer}
  SetSleeping:
    params: {track: performer}
    optional: {on: bindable}
  SetAwake:
    params: {track: performer}
  SetFacing:
    description: "Rotate the body toward a binding"
    params: {track: performer}
    optional: {focus: bindable}
  SetGazeTarget:
    description: "Aim head and eyes at something and hold"
    params: {track: performer}
    optional: {focus: bindable}
  PlayNotice:
    description: "Short take on catching sight of something"
    params: {track: performer}
    optional: {focus: bindable}
  PlayListen:
    description: "Cock the head toward a sound or a speaker"
    params: {track: performer}
    optional: {focus: bindable}
  PlaySearch:
    description: "Rummage or cast about for something"
    params: {track: performer}
    optional: {focus: bindable, atMark: mark}
  PlayThinking:
    description: "Pensive idle for inner monologue"
    params: {track: performer}
  DoAttachProp:
    description: "Pick a prop up and parent it to the hand socket"
    params: {track: performer}
    optional: {prop: setpiece, source: bindable}
  DoDetachProp:
    description: "Put a held prop down or let it fall"
    params: {track: performer}
    optional: {prop: setpiece, onto: bindable}
  DoHandOff:
    description: "Pass a prop to another performer"
    params: {track: performer}
    optional: {prop: setpiece, receiver: performer}
  DoHaul:
    description: "Carry or drag a prop or a body"
    params: {track: performer}
    optional: {load: bindable, endMark: mark}
  DoThrow:
    params: {track: performer}
    optional: {load: bindable, aim: bindable}
  DoOperateProp:
    description: "Generic use or work loop on a prop"
    params: {track: performer}
    optional: {prop: setpiece, with: tool}
  SetPropOpen:
    params: {track: performer}
    optional: {prop: setpiece}
  SetPropClosed:
    params: {track: performer}
    optional: {prop: setpiece}
  DoBreakProp:
    description: "Swap a prop for its destroyed version"
    params: {track: performer}
    optional: {prop: setpiece, with: tool}
  SetCostume:
    description: "Put on or take off a wardrobe piece"
    params: {track: performer}
    optional: {prop: setpiece}
  SetConcealed:
    description: "Tuck the performer out of sight behind cover"
    params: {track: performer}
    optional: {cover: bindable}
  PlayDialogue:
    description: "Lip-synced line at normal volume"
    params: {track: performer}
    optional: {listener: performer}
  PlayDialogueQuery:
    description: "Line with a questioning face"
    params: {track: performer}
    optional: {listener: performer}
  PlayShout:
    description: "Line at raised volume"
    params: {track: performer}
    optional: {listener: performer}
  PlayWhisper:
    params: {track: performer}
    optional: {listener: performer}
  PlayCreatureCall:
    description: "Bark, growl, roar, hoot or other wordless voice"
    params: {track: performer}
    optional: {listener: performer}
  PlaySong:
    params: {track: performer}
    optional: {listener: performer}
  PlayGesture:
    description: "Point, wave or beckon"
    params: {track: performer}
    optional: {focus: bindable}
  PlayNod:
    params: {track: performer}
  PlayBow:
    params: {track: performer}
    optional: {partner: performer}
  PlayEmbrace:
    description: "Paired hug, kiss or caress"
    params: {track: performer}
    optional: {partner: performer}
  PlayHandshake:
    params: {track: performer}
    optional: {partner: performer}
  PlayStrike:
    description: "One melee blow"
    params: {track: performer}
    optional: {victim: bindable, weapon: setpiece}
  PlayMaul:
    description: "Attack with teeth or claws"
    params: {track: performer}
    optional: {victim: bindable}
  PlayGrapple:
    description: "Seize and hold another performer"
    params: {track: performer}
    optional: {victim: performer}
  PlayBrawl:
    description: "Looping two-way fight"
    params: {track: performer}
    optional: {opponent: performer}
  PlayGunshot:
    params: {track: performer}
    optional: {victim: bindable, weapon: setpiece}
  PlayHitReact:
    description: "Flinch or stagger in pain"
    params: {track: performer}
    optional: {attacker: performer}
  PlayDeath:
    params: {track: performer}
    optional: {atMark: mark}
  PlayConsume:
    description: "Eat or drink"
    params: {track: performer}
    optional: {meal: bindable}
  PlayLaugh:
    params: {track: performer}
    optional: {focus: bindable}
  PlaySob:
    description: "Tears, sighs or moans"
    params: {track: performer}
  SetMoodHappy:
    description: "Blend the face to a smile"
    params: {track: performer}
  SetMoodAngry:
    description: "Blend the face to a scowl"
    params: {track: performer}
    optional: {focus: bindable}
  SetMoodAfraid:
    description: "Wide eyes with a tremble layer"
    params: {track: performer}
    optional: {focus: bindable}
  PlayStartle:
    description: "Surprised take"
    params: {track: performer}
    optional: {focus: bindable}
  SetCameraFollow:
    description: "Lock the shot camera on this performer"
    params: {track: performer}
  SetKeyLight:
    description: "Give the performer a spotlight"
    params: {track: performer}
    optional: {atMark: mark}
  DoDissolve:
    description: "Fade the mesh out with the teleport shader"
    params: {track: performer}
