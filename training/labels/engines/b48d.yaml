types: {}
actions:
  Movement: {description: any travel that no other clip covers, params: {who: performer}, optional: {to: object}}
  Walking: {description: goes on foot, params: {who: performer}, optional: {to: object}}
  Running: {description: runs or hurries, params: {who: performer}, optional: {to: object}}
  Creeping: {description: sneaks or crawls, params: {who: performer}, optional: {to: object}}
  Riding: {description: travels by animal or vehicle, params: {who: performer}, optional: {mount: object, to: object}}
  Flight: {description: flies, params: {who: performer}, optional: {to: object}}
  Swimming: {description: swims or dives, params: {who: performer}, optional: {to: object}}
  Climbing: {description: climbs up or down, params: {who: performer}, optional: {'on': object}}
  Leap: {description: jumps, params: {who: performer}, optional: {to: object}}
  Entrance: {description: comes in or arrives, params: {who: performer}, optional: {into: object}}
  Departure: {description: goes out or away, params: {who: performer}, optional: {from: object}}
  Approach: {description: comes nearer, params: {who: performer}, optional: {target: object}}
  Retreat: {description: backs off or flees, params: {who: performer}, optional: {from: object}}
  Following: {description: follows or chases, params: {who: performer}, optional: {leader: performer}}
  Halt: {description: stops moving, params: {who: performer}}
  Waiting: {description: waits or pauses, params: {who: performer}}
  Turning: {description: turns round or toward, params: {who: performer}, optional: {toward: object}}
  Sitting: {description: sits down, params: {who: performer}, optional: {'on': object}}
  Rising: {description: stands or sits up, params: {who: performer}}
  Reclining: {description: lies down, params: {who: performer}, optional: {'on': object}}
  Kneeling: {description: kneels or crouches, params: {who: performer}}
  Leaning: {description: leans or bends, params: {who: performer}, optional: {toward: object}}
  Collapse: {description: falls or stumbles, params: {who: performer}}
  Sleeping: {description: falls asleep, params: {who: performer}}
  Waking: {description: wakes up, params: {who: performer}}
  Death: {description: dies, params: {who: performer}}
  Dialogue: {description: any speech that no other clip covers, params: {speaker: performer}, optional: {listener: performer}}
  Question: {description: asks, params: {speaker: performer}, optional: {listener: performer}}
  Reply: {description: answers, params: {speaker: performer}, optional: {listener: performer}}
  Whisper: {description: speaks low, params: {speaker: performer}, optional: {listener: performer}}
  Shouting: {description: 'calls, exclaims or screams', params: {speaker: performer}, optional: {listener: performer}}
  Command: {description: gives an order, params: {speaker: performer}, optional: {listener: performer}}
  Greeting: {description: says hello or goodbye, params: {speaker: performer}, optional: {listener: performer}}
  Singing: {description: 'sings, hums or whistles', params: {who: performer}}
  Vocalization: {description: 'any other wordless voice: groan, gasp, bark', params: {who: performer}}
  Gaze: {description: 'looks, watches or sees', params: {who: performer}, optional: {at: object}}
  Glance: {description: looks briefly, params: {who: performer}, optional: {at: object}}
  Inspection: {description: examines or searches, params: {who: performer}, optional: {of: object}}
  Listening: {description: listens, params: {who: performer}, optional: {to: object}}
  Reading: {description: reads, params: {who: performer}, optional: {text: prop}}
  Writing: {description: writes or draws, params: {who: performer}, optional: {'on': prop}}
  Handling: {description: any use of an object that no other clip covers, params: {who: performer}, optional: {item: prop}}
  Pickup: {description: takes or lifts an object, params: {who: performer}, optional: {item: prop, from: object}}
  Placement: {description: puts down or drops an object, params: {who: performer}, optional: {item: prop, 'on': object}}
  Handover: {description: gives or offers, params: {giver: performer}, optional: {item: prop, recipient: performer}}
  Carrying: {description: carries or brings, params: {who: performer}, optional: {load: object, to: object}}
  Throwing: {description: throws, params: {who: performer}, optional: {item: prop, at: object}}
  Opening: {description: opens or unlocks, params: {who: performer}, optional: {item: prop}}
  Closing: {description: shuts or locks, params: {who: performer}, optional: {item: prop}}
  Pushing: {description: pushes, params: {who: performer}, optional: {target: object}}
  Pulling: {description: pulls or drags, params: {who: performer}, optional: {target: object}}
  Knocking: {description: knocks or taps, params: {who: performer}, optional: {'on': prop}}
  Dressing: {description: puts on or takes off clothing, params: {who: performer}, optional: {garment: prop}}
  Eating: {description: eats, params: {who: performer}, optional: {food: object}}
  Drinking: {description: drinks, params: {who: performer}, optional: {drink: prop}}
  Breaking: {description: 'breaks, tears or cuts', params: {who: performer}, optional: {item: prop}}
  Attack: {description: any violence, params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  Gunshot: {description: fires a weapon, params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  Grabbing: {description: seizes someone, params: {who: performer}, optional: {target: performer}}
  Touching: {description: 'touches, pats or strokes', params: {who: performer}, optional: {target: object}}
  Embrace: {description: hugs, params: {who: performer}, optional: {partner: performer}}
  Kiss: {description: kisses, params: {who: performer}, optional: {partner: performer}}
  Gesture: {description: any body movement that no other clip covers, params: {who: performer}, optional: {toward: object}}
  Nod: {description: nods, params: {who: performer}, optional: {to: performer}}
  Headshake: {description: shakes the head, params: {who: performer}}
  Shrug: {description: shrugs, params: {who: performer}}
  Pointing: {description: points, params: {who: performer}, optional: {at: object}}
  Bowing: {description: bows or curtsies, params: {who: performer}, optional: {to: performer}}
  Trembling: {description: shivers or shudders, params: {who: performer}}
  Expression: {description: any change of face that no other clip covers, params: {who: performer}}
  Smile: {description: smiles or grins, params: {who: performer}, optional: {at: performer}}
  Frown: {description: frowns or scowls, params: {who: performer}, optional: {at: performer}}
  Laughter: {description: laughs, params: {who: performer}}
  Weeping: {description: cries tears, params: {who: performer}}
  Sigh: {description: sighs or breathes deeply, params: {who: performer}}
  SoundCue: {description: a noise is heard, optional: {source: object}}
  WeatherChange: {description: weather sets in, params: {kind: [rain, snow, wind, storm, sun, fog]}}
  LightingChange: {description: 'light comes, goes or flashes', optional: {source: object}}
  Explosion: {description: something blows up, optional: {at: object}}
