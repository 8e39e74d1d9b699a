# The moves of a narrative tabletop game, as its online play aid logs them. Each is broad.
actions:
  Undertake_A_Journey:
    description: When you go somewhere, near or far.
    params: {character: figure}
    optional: {region: region}
  Face_Danger:
    description: When you climb, leap, swim or squeeze past an obstacle.
    params: {character: figure}
    optional: {region: region}
  Gather_Information:
    description: When you look, listen, search or ask questions.
    params: {character: figure}
    optional: {against: figure, gear: asset, region: region}
  Compel:
    description: When you try to get someone to do something by ordering, begging or threatening.
    params: {character: figure, against: figure}
  Share_Words:
    description: When you talk with no demand.
    params: {character: figure}
    optional: {audience: figure}
  Swear_A_Vow:
    params: {character: figure}
    optional: {audience: figure}
  Strike:
    description: When you attack, in close quarters or from afar.
    params: {character: figure, against: figure}
    optional: {gear: asset}
  Turn_Tail:
    params: {character: figure}
    optional: {against: figure, region: region}
  Lie_Low:
    description: When you hide or move by stealth.
    params: {character: figure}
    optional: {region: region}
  Aid_Your_Ally:
    description: When you help, heal or rescue someone.
    params: {character: figure, ally: figure}
    optional: {gear: asset}
  Resupply:
    description: When you take, buy, hunt or gather something.
    params: {character: figure, prize: asset}
    optional: {region: region, against: figure}
  Part_With:
    description: When you give away or leave behind something of yours.
    params: {character: figure, prize: asset}
    optional: {ally: figure}
  Make_Camp:
    description: When you rest, eat or sleep.
    params: {character: figure}
    optional: {region: region}
  Forge:
    description: When you make or mend something.
    params: {character: figure, prize: asset}
    optional: {gear: asset}
  Celebrate:
    description: When you sing, dance, cheer or laugh.
    params: {character: figure}
  Meet_Your_End:
    params: {character: figure}
