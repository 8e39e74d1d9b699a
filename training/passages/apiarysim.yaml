# Jobs for the keepers in a beekeeping sim.
actions:
  WalkTo: {params: {keeper: Keeper, spot: Spot}}
  OpenHive: {params: {keeper: Keeper, hive: Hive}, optional: {tool: Kit}}
  CloseHive: {params: {keeper: Keeper, hive: Hive}}
  SmokeHive: {params: {keeper: Keeper, hive: Hive}}
  InspectHive: {params: {keeper: Keeper, hive: Hive}}
  FeedColony: {params: {keeper: Keeper, hive: Hive}, optional: {feed: Goods}}
  Harvest: {params: {keeper: Keeper, crop: Goods}, optional: {hive: Hive, kilos: number}}
  Equip: {params: {keeper: Keeper, gear: Kit}}
  Unequip: {params: {keeper: Keeper, gear: Kit}}
  Sell: {params: {seller: Keeper, goods: Goods}, optional: {buyer: Keeper, price: number}}
  Buy: {params: {buyer: Keeper, goods: Goods}, optional: {seller: Keeper, price: number}}
  RepairHive: {params: {keeper: Keeper, hive: Hive}, optional: {tool: Kit}}
  Rest: {params: {keeper: Keeper}, optional: {spot: Spot}}
