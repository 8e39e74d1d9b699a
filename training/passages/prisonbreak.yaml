# Actions of a prison escape game. Slots are called by their grammatical case.
types:
  inmate: person
  warder: person
  outsider: person
actions:
  Go:
    description: abl is where from, all where to
    params: {nom: person}
    optional: {abl: place, all: place}
  Run:
    params: {nom: person}
    optional: {abl: place, all: place}
  Crawl:
    params: {nom: person}
    optional: {all: place}
  Scale:
    description: climb a wall or a fence
    params: {nom: person}
    optional: {acc: thing}
  Tunnel:
    params: {nom: person}
    optional: {loc: place, instr: thing}
  FileThrough:
    params: {nom: person, acc: thing}
    optional: {instr: thing}
  Fashion:
    description: make something out of instr
    params: {nom: person, acc: thing}
    optional: {instr: thing}
  Stash:
    params: {nom: person, acc: thing}
    optional: {loc: place}
  Unstash:
    params: {nom: person, acc: thing}
    optional: {abl: place}
  Slip:
    description: pass something to somebody
    params: {nom: person, acc: thing, dat: person}
  Pilfer:
    params: {nom: person, acc: thing}
    optional: {abl: place, acc_person: person}
  Swap:
    params: {nom: person, acc: thing, dat: person}
  LockIn:
    params: {nom: person, acc_person: person}
    optional: {loc: place}
  LetOut:
    params: {nom: person, acc_person: person}
    optional: {abl: place}
  Unlock:
    params: {nom: person, acc: thing}
    optional: {instr: thing}
  HeadCount:
    params: {nom: person}
    optional: {num: number}
  Shakedown:
    description: search a cell or a prisoner
    params: {nom: person}
    optional: {loc: place, acc_person: person}
  Confiscate:
    params: {nom: person, acc: thing}
    optional: {acc_person: person}
  Beat:
    params: {nom: person, acc_person: person}
    optional: {instr: thing}
  TapCode:
    description: knock on a pipe or a wall
    params: {nom: person}
    optional: {acc: thing, num: number}
  Say:
    params: {nom: person}
    optional: {dat: person}
  Whisper:
    params: {nom: person}
    optional: {dat: person}
  Bellow:
    params: {nom: person}
    optional: {dat: person}
  Watch:
    params: {nom: person}
    optional: {acc_person: person, acc: thing}
  FeignSleep:
    params: {nom: person}
  Sleep:
    params: {nom: person}
    optional: {loc: place}
  Eat:
    params: {nom: person}
    optional: {acc: thing}
  Labour:
    description: do prison work
    params: {nom: person}
    optional: {loc: place}
  Wear:
    params: {nom: person, acc: thing}
  BlowWhistle:
    params: {nom: person}
  LightsOut: {}
  Siren: {}
