# Story cards of an invented picture-book engine.
types:
  folk: picture
  thing: picture
  setting: picture
actions:
  go-somewhere:
    params: {who: folk}
    optional: {where: setting, whom: folk}
  come-back:
    params: {who: folk}
    optional: {where: setting}
  run-off:
    params: {who: folk}
    optional: {where: setting}
  fly-about:
    params: {who: folk}
    optional: {where: setting}
  climb-up:
    params: {who: folk}
    optional: {at: picture}
  take-a-tumble:
    params: {who: folk}
    optional: {where: setting}
  sit-down:
    params: {who: folk}
    optional: {at: picture}
  nod-off:
    params: {who: folk}
    optional: {where: setting}
  wake-up:
    params: {who: folk}
  hide-away:
    params: {who: folk}
    optional: {at: picture}
  say-something:
    params: {who: folk}
    optional: {whom: folk}
  ask-something:
    params: {who: folk}
    optional: {whom: folk}
  call-out:
    params: {who: folk}
    optional: {whom: folk}
  tell-off:
    params: {who: folk}
    optional: {whom: folk}
  say-thanks:
    params: {who: folk}
    optional: {whom: folk}
  have-a-look:
    params: {who: folk}
    optional: {at: picture}
  come-across:
    params: {who: folk, at: picture}
    optional: {where: setting}
  pick-up:
    params: {who: folk, what: thing}
    optional: {where: setting}
  put-down:
    params: {who: folk, what: thing}
    optional: {at: picture}
  hand-over:
    params: {who: folk, what: thing}
    optional: {whom: folk}
  put-on:
    params: {who: folk, what: thing}
  tie-up:
    params: {who: folk, at: picture}
    optional: {with: thing}
  open-up:
    params: {who: folk, what: thing}
  make-something:
    params: {who: folk, what: thing}
    optional: {with: thing}
  wash-something:
    params: {who: folk, at: picture}
    optional: {where: setting}
  eat-up:
    params: {who: folk}
    optional: {what: thing}
  have-a-drink:
    params: {who: folk}
    optional: {what: thing, where: setting}
  hit-someone:
    params: {who: folk, whom: folk}
    optional: {with: thing}
  hug-or-kiss:
    params: {who: folk, whom: folk}
  burst-out-laughing:
    params: {who: folk}
  burst-into-tears:
    params: {who: folk}
  sing-a-song:
    params: {who: folk}
