# Clips of a character animation library, named by group and by what the body does.
actions:
  Loco_Stroll: {description: "go on foot at an easy pace, in any direction"}
  Loco_Dash: {description: "run, whether to, after or away from something"}
  Loco_Hop: {description: "jump"}
  Loco_Scramble: {description: "climb up or down"}
  Loco_Airborne: {description: "fly or glide"}
  Loco_Paddle: {description: "swim"}
  Loco_Prowl: {description: "creep, crawl or sneak"}
  Loco_Mounted: {description: "ride a beast or a vehicle"}
  Loco_Brake: {description: "come to a standstill"}
  Loco_Tumble: {description: "trip or fall"}
  Pose_Idle: {description: "wait about"}
  Pose_Seated: {description: "sit down"}
  Pose_Upright: {description: "get to one's feet"}
  Pose_Recline: {description: "lie down"}
  Pose_Obeisance: {description: "kneel, bow or curtsy"}
  Pose_Slumber: {description: "sleep"}
  Pose_Cover: {description: "duck out of sight"}
  Pose_Death: {description: "die"}
  Prop_Grab: {description: "pick up, pluck or snatch a thing"}
  Prop_SetDown: {description: "put down, stow or drop a thing"}
  Prop_Offer: {description: "hand a thing over or hold it out"}
  Prop_Lug: {description: "move with a load"}
  Prop_Toss: {description: "throw"}
  Prop_Shove: {description: "push"}
  Prop_Tug: {description: "pull or drag"}
  Prop_Clothing: {description: "put on or remove something worn"}
  Prop_Hinge: {description: "open or shut a door or lid"}
  Prop_Rap: {description: "knock at a door or window"}
  Prop_Rope: {description: "tie or untie"}
  Prop_Decant: {description: "pour out or fill up"}
  Prop_Smash: {description: "break or rip"}
  Job_Blade: {description: "chop, slice or saw"}
  Job_Workbench: {description: "craft, fix or sharpen"}
  Job_Garden: {description: "dig or plant"}
  Job_Hearth: {description: "light a fire or cook"}
  Job_Scrub: {description: "wash oneself or a thing"}
  Job_Rummage: {description: "search a place"}
  Mouth_Chew: {description: "eat or bite"}
  Mouth_Gulp: {description: "drink"}
  Combat_Melee: {description: "strike or fight at close quarters"}
  Combat_Ranged: {description: "fire a bow or gun"}
  Combat_Grapple: {description: "seize someone, wrestle or strain against a hold"}
  Social_Cuddle: {description: "hug or kiss"}
  Social_Pat: {description: "touch or stroke with the hand"}
  Head_Gaze: {description: "look at something"}
  Head_Ear: {description: "listen"}
  Head_Scent: {description: "smell something"}
  Head_Muse: {description: "think"}
  Voice_Chat: {description: "speak, ask or answer"}
  Voice_Yell: {description: "shout or scream"}
  Voice_Hushed: {description: "whisper or mutter"}
  Voice_Song: {description: "sing or hum"}
  Voice_Beast: {description: "growl, bark or make another animal noise"}
  Emote_Mirth: {description: "laugh or smile"}
  Emote_Sob: {description: "cry or groan"}
  Emote_Shiver: {description: "tremble"}
  Fun_Jig: {description: "dance or frolic"}
  Fun_Instrument: {description: "play music"}
