# A large general verb set for illustrated tales, with one slot name for each part a thing can play.
types:
  human: being
  animal: being
  magical: being
  implement: stuff
  victual: stuff
  garment: stuff
  valuable: stuff
  fixture: stuff
  conveyance: stuff
actions:
  set_out:
    description: begin a journey
    params: {doer: being}
    optional: {source: site, goal: site}
  arrive_at:
    params: {doer: being}
    optional: {goal: site}
  come_home:
    params: {doer: being}
    optional: {goal: site}
  step_in:
    params: {doer: being}
    optional: {goal: site}
  step_out:
    params: {doer: being}
    optional: {source: site}
  draw_near:
    params: {doer: being}
    optional: {patient: being, goal: site}
  pass_by:
    params: {doer: being}
    optional: {setting: site, patient: being}
  cross_over:
    params: {doer: being}
    optional: {setting: site, goal: site}
  roam:
    description: wander with no goal
    params: {doer: being}
    optional: {setting: site}
  hasten:
    params: {doer: being}
    optional: {goal: site}
  run_away:
    params: {doer: being}
    optional: {source: site, patient: being}
  go_after:
    params: {doer: being, patient: being}
  go_with:
    params: {doer: being, companion: being}
    optional: {goal: site}
  meet_with:
    params: {doer: being, companion: being}
    optional: {setting: site}
  ascend:
    params: {doer: being}
    optional: {goal: site}
  descend:
    params: {doer: being}
    optional: {source: site, goal: site}
  soar:
    params: {doer: being}
    optional: {source: site, goal: site}
  ride_on:
    params: {doer: being}
    optional: {steed: being, conveyance: conveyance, goal: site}
  halt:
    params: {doer: being}
    optional: {setting: site}
  take_seat:
    params: {doer: being}
    optional: {setting: site}
  recline:
    params: {doer: being}
    optional: {setting: site}
  arise:
    params: {doer: being}
  drop_asleep:
    params: {doer: being}
    optional: {setting: site}
  wake_from_sleep:
    params: {doer: being}
  topple:
    params: {doer: being}
    optional: {source: site, goal: site}
  lift_up:
    params: {doer: being}
    optional: {theme: stuff, patient: being}
  take_from:
    params: {doer: being, theme: stuff}
    optional: {source: site, owner: being}
  lay_down:
    params: {doer: being, theme: stuff}
    optional: {goal: site}
  bring_along:
    params: {doer: being}
    optional: {theme: stuff, patient: being, beneficiary: being, goal: site}
  present_with:
    params: {doer: being, beneficiary: being, theme: stuff}
  cast_away:
    params: {doer: being, theme: stuff}
    optional: {goal: site}
  secrete:
    description: hide a thing or another person
    params: {doer: being}
    optional: {theme: stuff, patient: being, setting: site}
  unfasten:
    params: {doer: being, theme: stuff}
  fasten:
    description: shut, lock or tie
    params: {doer: being}
    optional: {theme: stuff, patient: being, instrument: stuff}
  sever:
    params: {doer: being}
    optional: {theme: stuff, patient: being, instrument: stuff}
  smite:
    params: {doer: being}
    optional: {patient: being, theme: stuff, instrument: stuff, count: number}
  put_to_death:
    params: {doer: being, patient: being}
    optional: {instrument: stuff}
  ensnare:
    description: catch
    params: {doer: being, patient: being}
    optional: {instrument: stuff}
  set_free:
    params: {doer: being, patient: being}
    optional: {source: site}
  fill_up:
    params: {doer: being, theme: stuff}
    optional: {content: stuff}
  clothe_self:
    params: {doer: being, theme: stuff}
  devour:
    params: {doer: being}
    optional: {theme: stuff, patient: being}
  sip:
    params: {doer: being}
    optional: {theme: stuff, source: site}
  prepare_meal:
    params: {doer: being}
    optional: {theme: stuff}
  kindle_fire:
    params: {doer: being}
    optional: {setting: site}
  toil:
    description: do any kind of work
    params: {doer: being}
    optional: {theme: stuff, setting: site}
  behold:
    params: {doer: being}
    optional: {patient: being, theme: stuff, setting: site}
  seek:
    params: {doer: being}
    optional: {patient: being, theme: stuff, setting: site}
  come_upon:
    params: {doer: being}
    optional: {patient: being, theme: stuff, setting: site}
  hear:
    params: {doer: being}
    optional: {patient: being}
  ponder:
    params: {doer: being}
  tell:
    params: {doer: being}
    optional: {addressee: being}
  question:
    params: {doer: being}
    optional: {addressee: being}
  answer:
    params: {doer: being}
    optional: {addressee: being}
  cry_out:
    params: {doer: being}
    optional: {addressee: being}
  implore:
    params: {doer: being}
    optional: {addressee: being}
  bid:
    description: order someone to do something
    params: {doer: being}
    optional: {addressee: being}
  give_thanks:
    params: {doer: being}
    optional: {addressee: being}
  weep:
    params: {doer: being}
  rejoice:
    params: {doer: being}
  chant:
    params: {doer: being}
  embrace:
    params: {doer: being, patient: being}
  change_shape:
    params: {doer: being}
  pass_away:
    params: {doer: being}
