actions:
  takeoff: {params: {uav: drone}, optional: {pad: pad}}
  land: {params: {uav: drone}, optional: {pad: pad}}
  goto_wp: {params: {uav: drone, wp: waypoint}}
  set_alt: {params: {uav: drone, metres: number}}
  hover: {params: {uav: drone}, optional: {secs: number, wp: waypoint}}
  spray: {params: {uav: drone, plot: plot}, optional: {chem: liquid, litres: number}}
  take_photo: {params: {uav: drone, subject: waypoint}}
  refill_tank: {params: {uav: drone}, optional: {chem: liquid}}
  recharge: {params: {uav: drone}, optional: {pad: pad}}
  send_msg: {params: {uav: drone, msg: text}, optional: {to: operator}}
types: {plot: waypoint, pad: waypoint}
