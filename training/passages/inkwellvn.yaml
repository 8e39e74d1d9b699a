# Stage directions of a visual novel. Speech and expressions are fine-grained; the body is not.
actions:
  showSprite:
    description: A character comes into the scene.
    params: {sprite: Cast}
    optional: {bg: Backdrop}
  hideSprite:
    description: A character goes out of the scene.
    params: {sprite: Cast}
    optional: {bg: Backdrop}
  slideSprite:
    description: A character moves within the scene.
    params: {sprite: Cast}
    optional: {toward: Cast, bg: Backdrop}
  lineSay:
    description: Plain dialogue.
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineAsk:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineReply:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineWhisper:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineShout:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineThink:
    description: Inner voice, in italics.
    params: {speaker: Cast}
  lineGreet:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineFarewell:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineThank:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineApologize:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineScold:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineComfort:
    params: {speaker: Cast}
    optional: {listener: Cast}
  linePlead:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineBoast:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineWarn:
    params: {speaker: Cast}
    optional: {listener: Cast}
  linePraise:
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineConfess:
    description: Own up to a fault or a secret.
    params: {speaker: Cast}
    optional: {listener: Cast}
  lineCommand:
    params: {speaker: Cast}
    optional: {listener: Cast}
  faceSmile:
    params: {sprite: Cast}
    optional: {toward: Cast}
  faceGlare:
    params: {sprite: Cast}
    optional: {toward: Cast}
  faceBlush:
    params: {sprite: Cast}
  faceTears:
    params: {sprite: Cast}
  faceLaugh:
    params: {sprite: Cast}
  faceSigh:
    params: {sprite: Cast}
  facePout:
    params: {sprite: Cast}
  faceShock:
    description: Gasp, start or turn pale.
    params: {sprite: Cast}
  gazeAt:
    params: {sprite: Cast}
    optional: {toward: Cast, cg: Keepsake, bg: Backdrop}
  poseSit:
    params: {sprite: Cast}
    optional: {bg: Backdrop}
  poseKneel:
    params: {sprite: Cast}
    optional: {bg: Backdrop}
  poseStand:
    params: {sprite: Cast}
  cgEmbrace:
    params: {sprite: Cast, toward: Cast}
  cgKiss:
    params: {sprite: Cast, toward: Cast}
  cgHoldHands:
    params: {sprite: Cast, toward: Cast}
  cgSlap:
    params: {sprite: Cast, toward: Cast}
  giveKeepsake:
    params: {sprite: Cast, cg: Keepsake}
    optional: {toward: Cast}
  takeKeepsake:
    params: {sprite: Cast, cg: Keepsake}
  readLetter:
    params: {sprite: Cast}
    optional: {cg: Keepsake}
  writeLetter:
    params: {sprite: Cast}
    optional: {cg: Keepsake}
