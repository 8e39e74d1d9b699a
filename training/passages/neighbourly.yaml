# The interactions of a social simulation set in a block of flats.
actions:
  GoTo:
    params: {sim: resident, lot: premises}
  LeaveLot:
    params: {sim: resident}
    optional: {lot: premises}
  PickUpObject:
    params: {sim: resident, stuff: belonging}
  PutDownObject:
    params: {sim: resident, stuff: belonging}
    optional: {lot: premises}
  Sit:
    params: {sim: resident}
    optional: {lot: premises}
  Eat:
    params: {sim: resident}
    optional: {stuff: belonging}
  Drink:
    params: {sim: resident}
    optional: {stuff: belonging}
  Sleep:
    params: {sim: resident}
    optional: {lot: premises}
  KnockOnDoor:
    params: {sim: resident}
    optional: {lot: premises}
  Greet:
    params: {sim: resident, target: resident}
  SayGoodbye:
    params: {sim: resident}
    optional: {target: resident}
  Chat:
    params: {sim: resident}
    optional: {target: resident, topic: text}
  Gossip:
    params: {sim: resident}
    optional: {target: resident, about: resident}
  Compliment:
    params: {sim: resident, target: resident}
  Insult:
    params: {sim: resident, target: resident}
  TellJoke:
    params: {sim: resident}
    optional: {target: resident}
  Argue:
    params: {sim: resident, target: resident}
    optional: {topic: text}
  Apologize:
    params: {sim: resident}
    optional: {target: resident}
  Forgive:
    params: {sim: resident, target: resident}
  Thank:
    params: {sim: resident, target: resident}
  Complain:
    params: {sim: resident}
    optional: {target: resident, topic: text}
  Console:
    params: {sim: resident, target: resident}
  Flirt:
    params: {sim: resident, target: resident}
  Hug:
    params: {sim: resident, target: resident}
  Kiss:
    params: {sim: resident, target: resident}
  ShakeHands:
    params: {sim: resident, target: resident}
  Slap:
    params: {sim: resident, target: resident}
  ProposeMarriage:
    params: {sim: resident, target: resident}
  BreakUp:
    params: {sim: resident, target: resident}
  Invite:
    params: {sim: resident, target: resident}
    optional: {lot: premises}
  GiveGift:
    params: {sim: resident, stuff: belonging, target: resident}
  LendMoney:
    params: {sim: resident, target: resident}
    optional: {amount: number}
  RepayDebt:
    params: {sim: resident, target: resident}
    optional: {amount: number}
  PhoneCall:
    params: {sim: resident, target: resident}
  SendText:
    params: {sim: resident, target: resident}
    optional: {message: text}
  Eavesdrop:
    params: {sim: resident}
    optional: {target: resident}
  Dance:
    params: {sim: resident}
    optional: {target: resident}
  Sing:
    params: {sim: resident}
  Laugh:
    params: {sim: resident}
  Cry:
    params: {sim: resident}
  Blush:
    params: {sim: resident}
  CleanUp:
    params: {sim: resident, lot: premises}
  MoveIn:
    params: {sim: resident}
    optional: {lot: premises}
  Evict:
    params: {sim: resident, target: resident}
