# A planning domain for deliveries. Every parameter is required.
types:
  truck: vehicle
  plane: vehicle
  airport: place
  depot: place
actions:
  walk:
    params: {d: driver, from: place, to: place}
  board-vehicle:
    params: {d: driver, v: vehicle, loc: place}
  leave-vehicle:
    params: {d: driver, v: vehicle, loc: place}
  drive-truck:
    params: {d: driver, t: truck, from: place, to: place}
  fly-plane:
    params: {d: driver, a: plane, from: place, to: place}
  load-package:
    params: {d: driver, p: package, v: vehicle, loc: place}
  unload-package:
    params: {d: driver, p: package, v: vehicle, loc: place}
  refuel:
    params: {d: driver, v: vehicle, loc: place}
  scan-package:
    params: {d: driver, p: package}
  deliver-package:
    params: {d: driver, p: package, c: customer, loc: place}
  collect-package:
    params: {d: driver, p: package, c: customer, loc: place}
  sign-for:
    params: {c: customer, p: package}
