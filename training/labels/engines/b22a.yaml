types: {}
actions:
  Walking: {params: {puppet: puppet}, optional: {mark: object}}
  Dashing: {params: {puppet: puppet}, optional: {mark: object}}
  Dialogue: {params: {speaker: puppet}, optional: {listener: puppet}}
  Shouting: {params: {speaker: puppet}, optional: {listener: puppet}}
  Questioning: {params: {speaker: puppet}, optional: {listener: puppet}}
  PropHandling: {params: {puppet: puppet}, optional: {prop: prop}}
  BodyAnimation: {params: {puppet: puppet}, optional: {toward: object}}
  SoundEffect: {optional: {source: object}}
  WeatherChange: {}
