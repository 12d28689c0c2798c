# A small city between a motorway and the sea: dense blocks, an interchange and a waterfront.
level: downtown
navigation: true
terrain:
  size: [768, 576]
  step: 4
  water: -2
  noise: {height: 1.5, size: 200}
  horizon: 2000
  features:
    sea: {shape: basin, at: [384, 990], radius: 700, depth: 70}
    downs: {shape: ridge, through: [[30, 330], [80, 250], [130, 225]], width: 150, height: 30, rugged: 0.8}
    head: {shape: hill, at: [690, 310], radius: 110, height: 36, rugged: 0.8}
pads:
  quay: {outline: [[185, 388], [575, 388], [575, 445], [440, 445], [440, 425], [300, 425], [300, 445], [185, 445]], edge: quay, height: 0}
  pier: {through: [[370, 424], [370, 490], [400, 490]], width: 7, edge: piles, height: 0}
points:
  west: [150, 90]
  east: [610, 90]
  north: {at: [380, 7, 40], control: lights}
  south: {at: [380, 7, 140], control: lights}
  gate: {at: [380, 240], control: lights}
  cross: {at: [380, 320], control: lights}
  front: {at: [380, 400], control: lights}
roads:
  m1: {class: motorway, through: [[0, 90], west, east, [768, 90]]}
  off-east: {class: slip, through: [west, south]}
  on-east: {class: slip, through: [south, east]}
  off-west: {class: slip, through: [east, north]}
  on-west: {class: slip, through: [north, west]}
  broadway: {class: avenue, through: [[380, 0], north, south, gate, cross, front]}
  first: {through: [[290, 240], gate, [470, 240]], shoulder: 2.4}
  second: {through: [[200, 320], [290, 320], cross, [470, 320], [560, 320]], shoulder: 2.4}
  strand: {through: [[200, 400], [290, 400], front, [470, 400], [560, 400]], shoulder: 2.4}
  mill: {through: [[290, 240], [290, 320], [290, 400]]}
  mint: {through: [[470, 240], [470, 320], [470, 400]]}
  west-end: {through: [[290, 240], [200, 320], [200, 400]]}
  crescent: {through: [[470, 240], [535, 265], [560, 320], [560, 400]], smooth: true}
blocks:
  centre:
    around: [[335, 280], [425, 280]]
    lots: {frontage: ~22, depth: 20}
    fill: city-block
    middle: yard
    rise: &skyline {at: [380, 290], radius: 190, floors: [2, 26], fill: city-tower}
  market: {around: [425, 360], fill: city-block, middle: parking, rise: *skyline}
  flatiron: {around: [265, 300], fill: city-block, middle: buildings}
  homes: {around: all, fill: {city-house: 2, city-block: 1}, middle: garden}
  outskirts: {along: [first, west-end, crescent], fill: {terrace: 3, townhouse: 2, shop: 1}}
place:
  docks: {use: wharf, at: [530, 430], turn: 180}
areas:
  ferry: {at: [240, 426], size: [84, 33]}
  stacks: {at: [475, 428], size: [56, 22]}
parking:
  streets: {along: [first, second, strand], chance: 0.45}
  ferry: {in: ferry}
lines:
  rails: {use: guardrail, along: [off-east, on-east, off-west, on-west], side: both}
  approach: {use: guardrail, along: broadway, side: both, from: south, to: 215}
  promenade: {use: railing, through: [[301, 424], [365, 424]]}
props:
  lamps: {use: street/lamp, along: [broadway, first, second, strand], side: both, loose: true}
  palms: {use: nature/palm, through: [[305, 415], [435, 415]], every: 13}
  benches: {use: street/bench, through: [[305, 420], [360, 420]], every: 14, turn: -90}
  cargo: {use: compound/container, in: stacks, spacing: 9, turn: 0}
  woods: {use: [nature/oak, nature/birch, nature/pine], spacing: 15, clumps: 110, avoid: [roads, buildings, water]}
spawns:
  player: {along: broadway, at: 170, lane: 1}
