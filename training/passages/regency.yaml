# Social moves of a comedy of manners.
types:
  lady: personage
  gentleman: personage
  servant: personage
actions:
  Social.CallOn:
    description: pay a visit
    params: {initiator: personage}
    optional: {towards: personage, venue: setting}
  Social.TakeLeave:
    params: {initiator: personage}
    optional: {towards: personage, venue: setting}
  Social.Introduce:
    description: present one person to another
    params: {initiator: personage, newcomer: personage, towards: personage}
  Social.Bow:
    description: bow or curtsy
    params: {initiator: personage}
    optional: {towards: personage}
  Social.Converse:
    params: {initiator: personage}
    optional: {towards: personage}
  Social.Inquire:
    params: {initiator: personage}
    optional: {towards: personage}
  Social.Confide:
    description: say something in private
    params: {initiator: personage, towards: personage}
  Social.Gossip:
    params: {initiator: personage}
    optional: {towards: personage, about: personage}
  Social.Compliment:
    params: {initiator: personage, towards: personage}
  Social.Reproach:
    params: {initiator: personage, towards: personage}
  Social.Snub:
    params: {initiator: personage, towards: personage}
  Social.BegPardon:
    params: {initiator: personage, towards: personage}
  Social.Invite:
    params: {initiator: personage, towards: personage}
    optional: {venue: setting}
  Social.Accept:
    params: {initiator: personage}
    optional: {towards: personage}
  Social.Decline:
    params: {initiator: personage}
    optional: {towards: personage}
  Court.Dance:
    params: {initiator: personage, towards: personage}
    optional: {dances: number}
  Court.OfferArm:
    params: {initiator: personage, towards: personage}
  Court.KissHand:
    params: {initiator: personage, towards: personage}
  Court.Propose:
    params: {initiator: personage, towards: personage}
  Court.Bestow:
    description: make a present of
    params: {initiator: personage, token: keepsake, towards: personage}
  Court.Elope:
    params: {initiator: personage, towards: personage}
    optional: {venue: setting}
  Honour.Challenge:
    description: call out to a duel
    params: {initiator: personage, towards: personage}
  Honour.Wager:
    params: {initiator: personage, guineas: number}
    optional: {towards: personage}
  Letters.Write:
    params: {initiator: personage}
    optional: {towards: personage, inscription: text}
  Letters.Read:
    params: {initiator: personage, token: keepsake}
  Letters.Burn:
    params: {initiator: personage, token: keepsake}
  Leisure.Stroll:
    params: {initiator: personage}
    optional: {venue: setting, towards: personage}
  Leisure.Ride:
    params: {initiator: personage}
    optional: {carriage: conveyance, venue: setting}
  Leisure.Perform:
    description: play or sing
    params: {initiator: personage}
    optional: {air: text}
  Leisure.Embroider:
    params: {initiator: personage}
  Leisure.TakeTea:
    params: {initiator: personage}
  Leisure.Dine:
    params: {initiator: personage}
  Leisure.Sit:
    params: {initiator: personage}
    optional: {venue: setting}
  Body.Rise:
    params: {initiator: personage}
  Body.Blush:
    params: {initiator: personage}
  Body.Smile:
    params: {initiator: personage}
  Body.Weep:
    params: {initiator: personage}
  Body.Swoon:
    params: {initiator: personage}
  Body.Observe:
    params: {initiator: personage}
    optional: {towards: personage, token: keepsake}
  Body.LetFall:
    params: {initiator: personage, token: keepsake}
  Body.Retrieve:
    params: {initiator: personage, token: keepsake}
  House.Ring:
    description: summon a servant
    params: {initiator: personage}
    optional: {times: number}
  House.Announce:
    params: {initiator: personage, newcomer: personage}
