model: tower
params:
  storeys: {int: [5, 15]}
  wall: {pick: ["#51608f", "#5d6b9c", "#475480", "#6a74a3"]}
variants: 16
parts:
  walls: {box: [11, $storeys * 3 + 2, 8], material: $wall}
  plant: {box: [{range: [2, 6]}, {range: [1.5, 4]}, 3], above: walls, at: [{range: [-2, 2]}, 0], material: $wall}
  windows:
    use: windows
    at: [0, 2, 4]
    repeat: {count: $storeys, step: [0, 3, 0]}
---
model: windows
variants: 16
parts:
  pane: {box: [1.4, 1.5, 0.2], repeat: {count: 4, step: [2.4, 0, 0], centred: true}, material: {pick: {lamp: 2, "#333d63": 3}}}
---
model: skyline
parts:
  towers: {use: tower, at: [0, {range: [-6, 6]}], repeat: {count: 18, step: [9.5, 0, 0]}}
---
model: lamps
parts:
  lamp: {use: lamp-post, repeat: {count: 3, step: [3, 0, 0]}}
---
model: lamp-post
parts:
  post: {cylinder: {radius: 0.07, height: 5}, material: "#2b2f42"}
  arm: {box: [1.2, 0.1, 0.1], at: [0.5, 5, 0], material: "#2b2f42"}
  bulb: {box: [0.5, 0.12, 0.2], at: [0.85, 4.9, 0], material: lamp}
---
sprite: skyline
render: {use: skyline, view: front, pixels_per_metre: 6, background: "#1ed22d"}
---
sprite: lamps
render: {use: lamps, view: front, pixels_per_metre: 40, background: "#1ed22d"}
