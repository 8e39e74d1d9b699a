types: {truck: vehicle, plane: vehicle, vehicle: locatable, package: locatable, driver: locatable}
actions:
  LOAD: {params: {who: driver, pkg: package, veh: vehicle, loc: location}}
  UNLOAD: {params: {who: driver, pkg: package, veh: vehicle, loc: location}}
  DRIVE-TRUCK: {params: {who: driver, veh: truck, from: location, to: location}}
  FLY-PLANE: {params: {who: driver, veh: plane, from: location, to: location}}
  BOARD: {description: get into a vehicle, params: {who: driver, veh: vehicle, loc: location}}
  DISEMBARK: {params: {who: driver, veh: vehicle, loc: location}}
  WALK: {params: {who: driver, from: location, to: location}}
  REFUEL: {params: {who: driver, veh: vehicle}}
  INSPECT: {params: {who: driver, pkg: package}}
