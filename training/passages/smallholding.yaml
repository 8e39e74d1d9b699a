# Jobs in a farming game, named noun first.
types:
  Farmer: Mover
  Stock: Mover
  Pet: Mover
  Seed: Asset
  Crop: Asset
  Tool: Asset
  Fodder: Asset
  Produce: Asset
  Machine: Asset
actions:
  Soil_Plough:
    params: {worker: Mover, plot: Ground}
    optional: {machine: Machine}
  Soil_Weed:
    params: {worker: Mover}
    optional: {plot: Ground, tool: Tool}
  Soil_Fertilise:
    params: {worker: Mover}
    optional: {plot: Ground}
  Seed_Sow:
    params: {worker: Mover, seed: Seed}
    optional: {plot: Ground, qty: number}
  Plant_Water:
    params: {worker: Mover}
    optional: {crop: Crop, plot: Ground, tool: Tool}
  Plant_Prune:
    params: {worker: Mover, crop: Crop}
    optional: {tool: Tool}
  Crop_Harvest:
    params: {worker: Mover, crop: Crop}
    optional: {plot: Ground, tool: Tool, qty: number}
  Grass_Mow:
    params: {worker: Mover}
    optional: {plot: Ground, tool: Tool}
  Animal_Feed:
    params: {worker: Mover, animal: Mover}
    optional: {feed: Fodder}
  Animal_Milk:
    params: {worker: Mover, animal: Mover}
  Animal_Shear:
    params: {worker: Mover, animal: Mover}
    optional: {tool: Tool}
  Animal_Brush:
    params: {worker: Mover, animal: Mover}
  Animal_Pet:
    params: {worker: Mover, animal: Mover}
  Animal_Herd:
    params: {worker: Mover, animal: Mover}
    optional: {src: Ground, dst: Ground}
  Animal_Shoo:
    params: {worker: Mover, animal: Mover}
  Animal_Name:
    params: {worker: Mover, animal: Mover, name: text}
  Animal_Graze:
    params: {animal: Mover}
    optional: {plot: Ground}
  Animal_Call:
    params: {animal: Mover}
  Animal_Escape:
    params: {animal: Mover}
    optional: {src: Ground, dst: Ground}
  Egg_Collect:
    params: {worker: Mover}
    optional: {qty: number, plot: Ground}
  Stall_Muck:
    params: {worker: Mover}
    optional: {plot: Ground, tool: Tool}
  Gate_Open:
    params: {worker: Mover}
    optional: {goods: Asset}
  Gate_Shut:
    params: {worker: Mover}
    optional: {goods: Asset}
  Thing_Mend:
    params: {worker: Mover, goods: Asset}
    optional: {tool: Tool}
  Wood_Split:
    params: {worker: Mover}
    optional: {tool: Tool, qty: number}
  Goods_Lift:
    params: {worker: Mover, goods: Asset}
    optional: {src: Ground}
  Goods_Store:
    params: {worker: Mover, goods: Asset}
    optional: {dst: Ground}
  Goods_Load:
    params: {worker: Mover, goods: Asset}
    optional: {machine: Machine, qty: number}
  Goods_Haul:
    params: {worker: Mover, goods: Asset}
    optional: {src: Ground, dst: Ground}
  Goods_Sell:
    params: {worker: Mover, goods: Asset}
    optional: {buyer: Mover, qty: number, price: number}
  Goods_Buy:
    params: {worker: Mover, goods: Asset}
    optional: {seller: Mover, qty: number, price: number}
  Machine_Drive:
    params: {worker: Mover, machine: Machine}
    optional: {dst: Ground}
  Self_Go:
    params: {worker: Mover}
    optional: {dst: Ground, other: Mover}
  Self_Rest:
    params: {worker: Mover}
    optional: {plot: Ground}
  Self_Sleep:
    params: {worker: Mover}
    optional: {plot: Ground}
  Self_Rise:
    params: {worker: Mover}
  Self_Eat:
    params: {worker: Mover}
    optional: {goods: Asset}
  Self_Talk:
    params: {worker: Mover}
    optional: {other: Mover}
