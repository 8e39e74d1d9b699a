# Powers of a god game that plays creation myths and why-stories.
types:
  deity: entity
  mortal: entity
  beast: entity
  force: entity
actions:
  Wander:
    description: Go about on the earth.
    params: {doer: entity}
    optional: {toRealm: realm, target: entity}
  Ascend:
    description: Go up, as into the sky.
    params: {doer: entity}
    optional: {fromRealm: realm, toRealm: realm}
  Descend:
    params: {doer: entity}
    optional: {fromRealm: realm, toRealm: realm}
  DiveDeep:
    params: {doer: entity}
    optional: {toRealm: realm}
  ShapeThing:
    params: {doer: entity, thing: matter}
    optional: {material: matter}
  ShapeCreature:
    description: Make a living being.
    params: {doer: entity, offspring: entity}
    optional: {material: matter}
  RaiseLand:
    params: {doer: entity}
    optional: {realm: realm, material: matter}
  BreatheLife:
    params: {doer: entity, target: entity}
  NameBeing:
    params: {doer: entity, target: entity}
  Metamorphose:
    description: Take another form.
    params: {doer: entity}
  TransformOther:
    params: {doer: entity, target: entity}
  SendRain:
    params: {doer: entity}
    optional: {realm: realm, target: entity}
  SendWind:
    params: {doer: entity}
    optional: {realm: realm, target: entity}
  Shine:
    params: {doer: entity}
    optional: {realm: realm, target: entity}
  Freeze:
    params: {doer: entity}
    optional: {realm: realm, target: entity}
  Flood:
    params: {doer: entity}
    optional: {realm: realm, target: entity}
  HurlLightning:
    params: {doer: entity}
    optional: {target: entity, realm: realm}
  Scorch:
    params: {doer: entity}
    optional: {target: entity, thing: matter, realm: realm}
  Grow:
    description: Plant, or make grow.
    params: {doer: entity, thing: matter}
    optional: {realm: realm}
  Swallow:
    params: {doer: entity}
    optional: {target: entity, thing: matter}
  Disgorge:
    params: {doer: entity}
    optional: {target: entity, thing: matter}
  Purloin:
    description: Steal.
    params: {doer: entity, thing: matter}
    optional: {target: entity}
  Grant:
    params: {doer: entity, target: entity, thing: matter}
  Fetch:
    params: {doer: entity, thing: matter}
    optional: {fromRealm: realm, toRealm: realm}
  Scatter:
    params: {doer: entity, thing: matter}
    optional: {realm: realm}
  Enclose:
    description: Shut up in something.
    params: {doer: entity}
    optional: {thing: matter, target: entity, container: matter}
  Unseal:
    params: {doer: entity, container: matter}
  Teach:
    params: {teacher: entity, pupil: entity}
  Pray:
    params: {worshipper: entity}
    optional: {god: entity}
  Sacrifice:
    params: {worshipper: entity, offering: matter}
    optional: {god: entity}
  CallCouncil:
    params: {doer: entity}
  Address:
    params: {doer: entity}
    optional: {target: entity}
  Quarrel:
    params: {doer: entity, target: entity}
  Wrestle:
    params: {doer: entity, target: entity}
  Witness:
    params: {doer: entity}
    optional: {target: entity, thing: matter, realm: realm}
  Slumber:
    params: {doer: entity}
    optional: {realm: realm}
  Lament:
    params: {doer: entity}
