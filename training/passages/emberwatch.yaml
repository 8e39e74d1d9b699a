# Agent goals of a village-defence simulation, in the engine's abbreviated style.
types:
  villager: agt
  monster: agt
  fauna: agt
actions:
  G_MOV:
    description: move
    params: {agt: agt}
    optional: {src_pos: pos, dst_pos: pos, tgt: agt}
  G_FLEE:
    params: {agt: agt}
    optional: {tgt: agt, dst_pos: pos}
  G_CHASE:
    params: {agt: agt, tgt: agt}
  G_HIDE:
    params: {agt: agt}
    optional: {pos: pos}
  G_WAIT:
    params: {agt: agt}
    optional: {pos: pos}
  G_SLEEP:
    params: {agt: agt}
    optional: {pos: pos}
  G_SIT:
    params: {agt: agt}
    optional: {pos: pos}
  G_WAKE:
    params: {agt: agt}
    optional: {tgt: agt}
  G_GET:
    description: pick up or take
    params: {agt: agt, res: res}
    optional: {src_pos: pos, src_agt: agt}
  G_PUT:
    params: {agt: agt, res: res}
    optional: {dst_pos: pos}
  G_XFER:
    description: give
    params: {agt: agt, res: res, rcv: agt}
    optional: {n: number}
  G_CARRY:
    params: {agt: agt}
    optional: {res: res, tgt: agt, dst_pos: pos}
  G_THROW:
    params: {agt: agt, res: res}
    optional: {tgt: agt, dst_pos: pos}
  G_BLD:
    description: build or make
    params: {agt: agt, res: res}
    optional: {tool: res, pos: pos}
  G_DIG:
    params: {agt: agt}
    optional: {pos: pos, tool: res}
  G_IGN:
    description: set alight
    params: {agt: agt, res: res}
  G_EXT:
    description: put out a fire
    params: {agt: agt}
    optional: {res: res}
  G_DESTR:
    params: {agt: agt, res: res}
    optional: {tool: res}
  G_ATK:
    params: {agt: agt, tgt: agt}
    optional: {tool: res, n: number}
  G_TRAP:
    description: catch or bind
    params: {agt: agt, tgt: agt}
    optional: {tool: res}
  G_EAT:
    params: {agt: agt}
    optional: {res: res, tgt: agt}
  G_OBS:
    description: see or hear
    params: {agt: agt}
    optional: {tgt: agt, res: res, pos: pos}
  G_SRCH:
    params: {agt: agt}
    optional: {tgt: agt, res: res, pos: pos}
  G_COMM:
    description: speak
    params: {agt: agt}
    optional: {rcv: agt}
  G_ALARM:
    description: warn everyone by shouting or ringing
    params: {agt: agt}
    optional: {tool: res}
  G_DIE:
    params: {agt: agt}
