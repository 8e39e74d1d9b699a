types: {human: agent, pet: agent, spirit: agent, document: prop, furniture: prop, refreshment: prop, portal: prop}
actions:
  state: {description: say a plain line, params: {speaker: agent}, optional: {hearer: agent}}
  ask: {params: {speaker: agent}, optional: {hearer: agent}}
  reply: {optional: {hearer: agent}, params: {speaker: agent}}
  exclaim: {description: 'cry out, call or shout', params: {speaker: agent}, optional: {hearer: agent}}
  murmur: {description: speak low, params: {speaker: agent}, optional: {hearer: agent}}
  command: {description: tell someone what to do, params: {hearer: agent, speaker: agent}}
  plead: {params: {speaker: agent}, optional: {hearer: agent}}
  promise: {params: {speaker: agent}, optional: {hearer: agent}}
  explain: {description: explain or tell a story, params: {speaker: agent}, optional: {hearer: agent}}
  agree: {params: {speaker: agent}, optional: {hearer: agent}}
  object: {description: 'refuse, deny or protest', params: {speaker: agent}, optional: {hearer: agent}}
  rebuke: {description: 'scold, mock or threaten', params: {hearer: agent, speaker: agent}}
  greet: {description: say hello or goodbye, params: {speaker: agent, hearer: agent}}
  thank: {params: {speaker: agent}, optional: {hearer: agent}}
  apologize: {params: {speaker: agent}, optional: {hearer: agent}}
  interrupt: {params: {speaker: agent}, optional: {hearer: agent}}
  sing: {params: {who: agent}}
  hesitate: {description: 'pause, stop or wait', params: {who: agent}, optional: {seconds: number}}
  reflect: {description: think or remember, params: {who: agent}}
  listen: {params: {who: agent}, optional: {source: object}}
  approach: {description: go to someone or something, params: {goal: object, who: agent}}
  walk: {description: move about with no stated goal, params: {who: agent}, optional: {steps: number}}
  hurry: {description: run or rush, params: {who: agent}, optional: {goal: object}}
  enter: {params: {who: agent}, optional: {setting: setting}}
  exit: {params: {who: agent}, optional: {setting: setting}}
  follow: {params: {leader: agent, who: agent}}
  withdraw: {description: draw back, params: {who: agent}, optional: {from: object}}
  turn: {params: {who: agent}, optional: {toward: object}}
  sit: {optional: {seat: object}, params: {who: agent}}
  rise: {params: {who: agent}}
  recline: {description: lie down, params: {who: agent}, optional: {'on': object}}
  kneel: {description: 'kneel, crouch or stoop', params: {who: agent}}
  lean: {params: {who: agent}, optional: {toward: object}}
  collapse: {description: fall or faint, params: {who: agent}}
  regard: {description: look at or see, params: {focus: object, who: agent}}
  survey: {description: 'look around, up or away', params: {who: agent}}
  nod: {params: {who: agent}, optional: {times: number}}
  headshake: {params: {who: agent}}
  shrug: {params: {who: agent}}
  bow: {params: {who: agent}, optional: {to: agent}}
  point: {params: {who: agent}, optional: {at: object}}
  wave: {description: any sign with the hand, params: {who: agent}, optional: {at: object}}
  smile: {params: {who: agent}, optional: {at: agent}}
  frown: {params: {who: agent}}
  laugh: {params: {who: agent}}
  weep: {params: {who: agent}}
  sigh: {description: sigh or groan, params: {who: agent}}
  blush: {params: {who: agent}}
  flinch: {description: 'start, gasp or shudder', params: {who: agent}}
  touch: {description: 'pat, hold or take by the hand', params: {other: agent, who: agent}}
  embrace: {description: hug or kiss, params: {who: agent, other: agent}}
  strike: {description: any violence, params: {victim: object, who: agent}, optional: {times: number}}
  take: {params: {prop: prop, who: agent}, optional: {count: number}}
  place: {description: put down or away, params: {prop: prop, who: agent}, optional: {spot: object}}
  give: {params: {gift: prop, giver: agent, recipient: agent}, optional: {amount: number}}
  show: {params: {prop: prop, who: agent}, optional: {viewer: agent}}
  open: {params: {prop: prop, who: agent}}
  close: {params: {prop: prop, who: agent}}
  knock: {params: {who: agent}, optional: {door: prop, times: number}}
  read: {params: {who: agent}, optional: {text: prop}}
  write: {params: {who: agent}, optional: {text: prop}}
  consume: {description: 'eat, drink or smoke', params: {who: agent}, optional: {fare: prop}}
  fiddle: {description: handle a prop in any other way, params: {prop: prop, who: agent}}
