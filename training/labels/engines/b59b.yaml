types: {officer: sentient, xeno: sentient, vessel: equipment, blaster: equipment, airlock: equipment}
actions:
  Transit: {description: any travel that no other action covers, params: {who: sentient}, optional: {dest: object}}
  Walking: {params: {who: sentient}, optional: {dest: object}}
  Sprinting: {params: {who: sentient}, optional: {dest: object}}
  Arrival: {params: {place: object, who: sentient}}
  Departure: {params: {who: sentient}, optional: {from: object}}
  Piloting: {description: 'fly, drive or sail a craft', params: {pilot: sentient}, optional: {craft: equipment, dest: object}}
  Standby: {description: stop or wait, params: {who: sentient}}
  Turning: {params: {who: sentient}, optional: {toward: object}}
  Sitting: {params: {who: sentient}, optional: {'on': object}}
  Rising: {params: {who: sentient}}
  Falling: {params: {who: sentient}}
  Posture: {description: any other change of pose, params: {who: sentient}}
  Speech: {params: {speaker: sentient}, optional: {listener: sentient, topic: text}}
  Inquiry: {params: {speaker: sentient}, optional: {listener: sentient}}
  Response: {params: {speaker: sentient}, optional: {listener: sentient}}
  Shouting: {params: {speaker: sentient}, optional: {listener: sentient}}
  Ordering: {params: {subordinate: sentient, commander: sentient}}
  Laughter: {params: {who: sentient}}
  Vocalizing: {description: any other wordless sound, params: {who: sentient}, optional: {sound: text}}
  Looking: {params: {who: sentient}, optional: {at: object}}
  Scanning: {description: 'examine, read or search', params: {subject: object, who: sentient}}
  Nodding: {params: {who: sentient}}
  Gesturing: {params: {who: sentient}, optional: {toward: object}}
  Smiling: {params: {who: sentient}}
  Emoting: {description: any other facial expression, params: {who: sentient}}
  Contact: {description: 'touch, hold or embrace', params: {other: sentient, who: sentient}}
  Taking: {params: {item: equipment, who: sentient}, optional: {from: object}}
  Stowing: {params: {item: equipment, who: sentient}, optional: {in: object}}
  Handover: {params: {giver: sentient, item: equipment}, optional: {recipient: sentient}}
  Opening: {params: {item: equipment, who: sentient}}
  Sealing: {params: {item: equipment, who: sentient}}
  Operation: {description: any other use of an object, params: {item: equipment, who: sentient}}
  Consumption: {params: {who: sentient}, optional: {ration: equipment}}
  Hauling: {params: {who: sentient, load: object}, optional: {dest: object}}
  Assault: {params: {target: object, attacker: sentient}}
  Firing: {params: {shooter: sentient}, optional: {target: object, weapon: equipment}}
  Docking: {params: {pilot: sentient, craft: vessel}, optional: {at: object}}
  Warping: {params: {pilot: sentient}, optional: {dest: location}}
