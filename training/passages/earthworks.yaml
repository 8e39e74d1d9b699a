# Ported from earthworks.pddl.
actions:
  drive: {params: {v: machine, from: site, to: site}}
  dig: {params: {v: machine, s: site}}
  load-material: {params: {v: machine, m: material, t: machine}}
  dump-material: {params: {v: machine, m: material, s: site}}
  level-ground: {params: {v: machine, s: site}}
  demolish: {params: {v: machine, b: structure}}
  board: {params: {w: worker, v: machine}}
  disembark: {params: {w: worker, v: machine}}
  refuel: {params: {w: worker, v: machine}}
