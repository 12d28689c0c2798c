building: hut
stages: 1
parts:
  main:
    footprint: [4, 4]
    material: brick
    paint: walls
    storeys: {ground: {height: 3, front: [door], back: [sash]}}
    roof: gable
anchors: {entrance: [0, 0, 3]}
data: {residents: 2}
---
model: crate
parts: {box: {box: [1, 1, 1]}}
---
level: plot
terrain: {size: [32, 32]}
minimap: 16
roads: {lane: {class: lane, through: [[0, 26], [32, 26]]}}
place:
  home: {use: hut, at: [10, 10]}
  crate: {use: crate, at: [20, 10], loose: true}
spawns: {player: home.entrance}
---
sprite: hut
render: {use: hut, directions: 2, pixels_per_metre: 3}
---
atlas: icons
sprites: [hut]
---
sound: click
synth: click
rate: 8000
