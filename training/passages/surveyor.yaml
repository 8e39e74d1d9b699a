# A planning domain for field robots. Every parameter is required, and the robot is not always first.
types:
  rover: robot
  drone: robot
actions:
  navigate:
    params: {r: rover, from: waypoint, to: waypoint}
  take-off:
    params: {d: drone, at: waypoint}
  fly:
    params: {d: drone, from: waypoint, to: waypoint}
  land:
    params: {d: drone, at: waypoint}
  sample-rock:
    params: {s: specimen, at: waypoint, r: robot}
  drop-sample:
    params: {s: specimen, at: waypoint, r: robot}
  hand-over:
    params: {s: specimen, from-robot: robot, to-robot: robot, at: waypoint}
  calibrate:
    params: {i: instrument, r: robot}
  take-image:
    params: {target: waypoint, i: instrument, r: robot}
  analyse:
    params: {s: specimen, i: instrument, r: robot}
  deploy:
    description: set an instrument up on the ground
    params: {i: instrument, at: waypoint, r: robot}
  retrieve:
    params: {i: instrument, at: waypoint, r: robot}
  transmit-data:
    params: {r: robot, station: relay}
  recharge:
    params: {r: robot, at: waypoint}
  tow:
    params: {tower: rover, towed: robot, from: waypoint, to: waypoint}
  power-off:
    params: {r: robot}
