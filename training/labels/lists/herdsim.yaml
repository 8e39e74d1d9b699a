# Behaviours of an animal and herder simulation.
actions:
  AMBLE: {description: "move at an ordinary pace"}
  GALLOP: {}
  BOLT: {description: "run from a threat"}
  STALK: {}
  TAIL: {description: "follow or chase another"}
  BOUND: {}
  TAKE_WING: {}
  PADDLE: {}
  CLAMBER: {}
  DISPERSE: {description: "move off and away"}
  HOMING: {description: "come back"}
  FLOCK_UP: {description: "gather in a group"}
  DRIVE_STOCK: {description: "herd or lead others"}
  FREEZE: {}
  BED_DOWN: {description: "sit or lie"}
  DOZE: {}
  GET_UP: {}
  TOPPLE: {}
  TAKE_COVER: {}
  GRAZE: {description: "eat any food"}
  LAP_WATER: {}
  FODDER: {description: "give food to another"}
  SNATCH: {description: "take hold of something"}
  PORTER: {}
  LET_DROP: {description: "drop or set down"}
  BURROW: {}
  GROOM: {description: "wash, brush or stroke"}
  NUZZLE: {}
  EXCRETE: {}
  TETHER: {}
  UNPEN: {}
  SHEAR: {}
  MILK: {}
  VOCALIZE: {description: "speak or make a call"}
  ALARM_CALL: {description: "cry out loudly"}
  THREAT_DISPLAY: {}
  SCAN: {description: "look or watch"}
  PRICK_EARS: {}
  SCENT: {}
  SEEK: {}
  BUTT: {description: "strike or shove"}
  NIP: {}
  DISPATCH: {description: "kill another"}
  COWER: {}
  FROLIC: {}
  EXPIRE: {}
  MOULT: {}
