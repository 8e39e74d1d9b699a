types: {}
actions:
  PlayFootsteps: {params: {by: performer}, optional: {toward: object}}
  PlayRunning: {params: {by: performer}, optional: {toward: object}}
  VoiceLine: {optional: {to: performer}, params: {by: performer}}
  VoiceShout: {optional: {to: performer}, params: {by: performer}}
  VoiceWhisper: {optional: {to: performer}, params: {by: performer}}
  HitObject: {params: {struck: object, by: performer}}
  CreakDoor: {optional: {door: source}}
  RollWeather: {optional: {over: set}}
