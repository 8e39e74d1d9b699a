# Play-by-play events of basketball and ice hockey. The team-mate and the opponent have separate slots.
types:
  athlete: person
  coach: person
  referee: person
actions:
  carry:
    description: dribble or skate with the ball or puck
    params: {player: person}
    optional: {area: floor_zone}
  cut:
    description: move without it
    params: {player: person}
    optional: {area: floor_zone}
  feed:
    description: pass
    params: {player: person, teammate: person}
  inbound:
    params: {player: person}
    optional: {teammate: person}
  shoot:
    description: a shot that misses or whose result is not told
    params: {player: person}
    optional: {area: floor_zone}
  sink:
    description: score
    params: {player: person}
    optional: {points: number, area: floor_zone}
  dunk:
    params: {player: person}
  free_throw:
    params: {player: person}
    optional: {count: number}
  rebound:
    params: {player: person}
  block_shot:
    params: {player: person}
    optional: {opponent: person}
  save:
    description: the goalie stops a shot
    params: {player: person}
    optional: {opponent: person}
  strip:
    description: player takes possession from opponent
    params: {opponent: person, player: person}
  turnover:
    description: lose possession
    params: {player: person}
  screen:
    params: {player: person}
    optional: {teammate: person, opponent: person}
  guard:
    params: {player: person, opponent: person}
  body_check:
    params: {player: person, opponent: person}
    optional: {area: floor_zone}
  foul:
    params: {player: person}
    optional: {opponent: person}
  fight:
    params: {player: person, opponent: person}
  face_off:
    params: {player: person, opponent: person}
  fall:
    params: {player: person}
  whistle:
    params: {official: person}
  send_off:
    params: {official: person, player: person}
    optional: {minutes: number}
  substitute:
    params: {player_in: person, player_out: person}
  call_timeout:
    params: {official: person}
  talk:
    params: {player: person}
    optional: {teammate: person}
  celebrate:
    params: {player: person}
    optional: {teammate: person}
  horn:
    description: the period ends
