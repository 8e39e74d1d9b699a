types: {}
actions:
  LOAD: {description: Put freight aboard., params: {unit: worker, cargo: cargo}, optional: {onto: object}}
  UNLOAD: {description: Take freight off., params: {unit: worker, cargo: cargo}, optional: {'off': object}}
  SCAN: {description: Read a barcode., params: {unit: worker, cargo: cargo}}
  FAILED_SCAN: {description: A barcode does not read., params: {unit: worker, cargo: cargo}}
  DRIVE: {description: Travel., params: {unit: worker}, optional: {bay: bay}}
