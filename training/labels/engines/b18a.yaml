types: {}
actions:
  MV_TO: {params: {spr: sprite}, optional: {dest: object, steps: number}}
  SY: {description: 'speech bubble: the sprite says, asks or shouts something', params: {spr: sprite}, optional: {to: sprite, topic: text}}
  pkup: {params: {spr: sprite}, optional: {itm: item}}
  op17: {description: the sprite turns to look at something, params: {spr: sprite}, optional: {at: object}}
  WT: {params: {spr: sprite}, optional: {secs: number}}
  bmp: {description: 'the sprite hits, kicks or bumps something', params: {spr: sprite}, optional: {other: object, times: number}}
  SND: {description: a noise plays, optional: {sound: text}}
  BG_SW: {optional: {bg: backdrop}}
