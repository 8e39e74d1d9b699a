# Behaviour-tree leaves for the animals of a fable game. People use the same leaves.
types:
  Mammal: Creature
  Bird: Creature
  Reptile: Creature
  Insect: Creature
  Fish: Creature
  Human: Creature
  Edible: Object
actions:
  BT_Wander:
    description: Unhurried ground movement.
    params: {self: Creature}
    optional: {to: Site}
  BT_Dash:
    params: {self: Creature}
    optional: {to: Site}
  BT_Approach:
    params: {self: Creature, other: Creature}
  BT_Stalk:
    description: Creep after prey unseen.
    params: {self: Creature, prey: Creature}
  BT_Chase:
    params: {self: Creature, prey: Creature}
  BT_Evade:
    description: Run, fly or swim away from danger.
    params: {self: Creature}
    optional: {threat: Creature, to: Site}
  BT_Fly:
    params: {self: Creature}
    optional: {from: Site, to: Site}
  BT_Swim:
    params: {self: Creature}
    optional: {from: Site, to: Site}
  BT_Climb:
    params: {self: Creature}
    optional: {from: Site, to: Site}
  BT_Hop:
    params: {self: Creature}
    optional: {from: Site, to: Site}
  BT_Slither:
    params: {self: Creature}
    optional: {to: Site}
  BT_Perch:
    params: {self: Creature}
    optional: {site: Site}
  BT_Burrow:
    description: Dig in the earth.
    params: {self: Creature}
    optional: {site: Site}
  BT_Hide:
    params: {self: Creature}
    optional: {site: Site}
  BT_Rest:
    description: Sit, lie or bask.
    params: {self: Creature}
    optional: {site: Site}
  BT_Sleep:
    params: {self: Creature}
    optional: {site: Site}
  BT_Feed:
    params: {self: Creature}
    optional: {food: Object, prey: Creature}
  BT_Drink:
    params: {self: Creature}
    optional: {site: Site}
  BT_Forage:
    description: Look about for food.
    params: {self: Creature}
    optional: {food: Object, site: Site}
  BT_Cache:
    description: Hoard food.
    params: {self: Creature, food: Object}
    optional: {site: Site}
  BT_Grasp:
    description: Take in the mouth, beak, claws or hands.
    params: {self: Creature}
    optional: {object: Object, prey: Creature}
  BT_Release:
    description: Let go.
    params: {self: Creature}
    optional: {object: Object, prey: Creature, site: Site}
  BT_Carry:
    params: {self: Creature}
    optional: {object: Object, young: Creature, to: Site}
  BT_Offer:
    params: {self: Creature, object: Object, other: Creature}
  BT_Pounce:
    params: {self: Creature, prey: Creature}
  BT_Bite:
    params: {self: Creature}
    optional: {other: Creature, object: Object}
  BT_Peck:
    params: {self: Creature}
    optional: {other: Creature, object: Object}
  BT_Claw:
    params: {self: Creature}
    optional: {other: Creature, object: Object}
  BT_Sting:
    params: {self: Creature, other: Creature}
  BT_Kick:
    params: {self: Creature, other: Creature}
  BT_Butt:
    params: {self: Creature, other: Creature}
  BT_Kill:
    params: {self: Creature, prey: Creature}
  BT_Struggle:
    description: Thrash about in a trap or a grip.
    params: {self: Creature}
  BT_Groom:
    description: Lick, preen or wash.
    params: {self: Creature}
    optional: {other: Creature}
  BT_Display:
    description: Strut, puff up or bristle.
    params: {self: Creature}
    optional: {other: Creature}
  BT_Sniff:
    params: {self: Creature}
    optional: {other: Creature, object: Object}
  BT_Watch:
    params: {self: Creature}
    optional: {other: Creature, object: Object}
  BT_Listen:
    params: {self: Creature}
    optional: {other: Creature}
  BT_Vocalize:
    description: The animal's natural cry or song.
    params: {self: Creature}
  BT_Speak:
    description: Talk in words.
    params: {self: Creature}
    optional: {other: Creature}
  BT_BuildNest:
    params: {self: Creature}
    optional: {site: Site, object: Object}
  BT_LayEgg:
    params: {self: Creature}
    optional: {site: Site}
  BT_Die:
    params: {self: Creature}
