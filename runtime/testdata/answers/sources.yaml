level: town
minimap: 0
batch: {cell: 48}
navigation: true
terrain:
  size: [96, 96]
  step: 4
  water: -1.5
  features:
    bay: {shape: basin, at: [84, 84], radius: 30, depth: 5}
    vent: {shape: volcano, at: [14, 82], radius: 13, height: 4, crater: 6, depth: 2, fill: lava}
points: {cross: {at: [44, 30], control: lights}}
roads:
  main: {class: avenue, through: [[2, 30], cross, [94, 30]]}
  side: {through: [cross, [44, 70]]}
place:
  tower: {use: tower, at: [20, 56], turn: 30}
  ramp: {use: ramp, at: [70, 9], turn: 70}
  crate: {use: crate, at: [62, 54], turn: 20}
spawns: {player: [10, 10]}
---
level: track
minimap: 0
circuit:
  width: 10
  route:
    grid: {at: [0, 0, -40], straight: true}
    line: {at: [0, 0, 0], straight: true}
    brake: [0, 0, 30]
    bowl: {at: [35, 2, 60], bank: 15}
    dip: [70, 3, 20]
    hairpin: [95, 2, -70]
    home: [30, 0, -80]
  branches: {cut: {from: dip, to: home, via: [[62, 2, -35], [50, 1, -62]], width: 6}}
  start: line
  gates: ~60
---
level: pit
minimap: 0
arena: {size: [40, 40], zones: {middle: {at: [0, 0], radius: 12}}}
---
building: tower
stages: 0
variants: 1
walk_in: true
parts: {m: {footprint: [2.8, 2.8], storeys: {g: {height: 3, count: 2, front: [door]}}}}
---
building: hut
variants: 2
parts: {walls: {box: [{range: [3, 4]}, 3, 3]}}
anchors: {entrance: [0, 2]}
tiers: {1: {}, 2: {}}
designs: {old: {weight: 3}, new: {}}
---
model: ramp
file: ramp.obj
collider: mesh
---
model: crate
parts: {box: {box: [2, 2, 2]}, top: {cone: {radius: 1, height: 1}, above: box}}
