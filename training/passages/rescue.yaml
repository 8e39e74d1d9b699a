# Tasks of an emergency services trainer.
types:
  responder: agent
  casualty: agent
  k9: agent
actions:
  respond-to:
    description: drive to an incident
    params: {unit: agent, site: location}
    optional: {vehicle: appliance}
  proceed:
    description: move on foot
    params: {unit: agent}
    optional: {to_site: location, colleague: agent}
  crawl:
    params: {unit: agent}
    optional: {to_site: location}
  ascend:
    params: {unit: agent}
    optional: {to_site: location, equipment: asset}
  descend:
    params: {unit: agent}
    optional: {to_site: location, equipment: asset, metres: number}
  withdraw:
    description: pull out of danger
    params: {unit: agent}
    optional: {from_site: location}
  gear-up:
    description: put on protective equipment
    params: {unit: agent, equipment: asset}
  raise-ladder:
    params: {unit: agent}
    optional: {site: location}
  connect-hose:
    params: {unit: agent}
    optional: {equipment: asset}
  extinguish:
    description: put water or foam on a fire
    params: {unit: agent}
    optional: {site: location, equipment: asset}
  force-entry:
    params: {unit: agent, obstacle: asset}
    optional: {equipment: asset}
  break-glass:
    params: {unit: agent, obstacle: asset}
    optional: {equipment: asset}
  shut-off:
    description: isolate gas, power or an engine
    params: {unit: agent, equipment: asset}
  clear-debris:
    params: {unit: agent}
    optional: {obstacle: asset}
  sweep:
    description: search an area
    params: {unit: agent, site: location}
    optional: {victim: agent}
  locate:
    params: {unit: agent, victim: agent}
    optional: {site: location}
  carry-out:
    params: {unit: agent, victim: agent}
    optional: {from_site: location, to_site: location}
  guide-out:
    description: lead someone who can walk
    params: {unit: agent, victim: agent}
    optional: {to_site: location}
  throw-line:
    params: {unit: agent, victim: agent}
  haul-up:
    params: {unit: agent, victim: agent}
    optional: {equipment: asset}
  resuscitate:
    params: {unit: agent, victim: agent}
  first-aid:
    params: {unit: agent, victim: agent}
    optional: {equipment: asset}
  wrap:
    params: {unit: agent, victim: agent, equipment: asset}
  cordon:
    params: {unit: agent, site: location}
  radio:
    params: {unit: agent}
    optional: {colleague: agent}
  instruct:
    params: {unit: agent, colleague: agent}
  speak:
    params: {unit: agent}
    optional: {colleague: agent}
  call-for-help:
    params: {victim: agent}
  bark:
    params: {unit: agent}
  cough:
    params: {victim: agent}
  fall:
    params: {victim: agent}
    optional: {to_site: location, metres: number}
  cling:
    params: {victim: agent, obstacle: asset}
  stand-by:
    params: {unit: agent}
    optional: {minutes: number, site: location}
