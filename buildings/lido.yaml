# An open-air pool, sunk in a raised deck.
building: lido
tags: [leisure, sport]
lot: [28, 24]
variants: 1
params: {wall: white, accent: blue}
parts:
  pavilion:
    footprint: [20, 5]
    at: [0, -9]
    material: $wall
    paint: walls
    bay: ~2.2
    params: {door: $accent}
    storeys:
      cabins: {height: 3.6, front: [door*, glass-door, door*], back: [small*], cornice: $accent}
    roof: {shape: flat, overhang: 0.4, trim: $accent, material: zinc}
  name: {sign: LIDO, attach: pavilion.roof, at: [0, 1.8], lettering: {size: [5, 1.6]}, material: $accent}
  deck: {extrude: {outline: [[-13, -6.5], [13, -6.5], [13, 11], [-13, 11]], holes: [[[-10, -3.5], [7, -3.5], [7, 7.5], [-10, 7.5]]], height: 0.3}, material: sandstone}
  water: {box: [17, 0.16, 11], at: [-1.5, 2], material: pool}
  lanes: {box: [17, 0.06, 0.1], above: water, repeat: {count: 4, step: [0, 0, 2.2], centred: true}, material: white, detail: near}
  tower: {box: [0.8, 3.2, 1.2], at: [-11.5, 2], material: $wall}
  boards: {box: [3.6 - $index, 0.12, 0.9], at: [-10.1 - 0.5 * $index, 1.5, 2], repeat: {count: 2, step: [0, 1.7, 0]}, material: $accent, detail: near}
  parasols: {use: street/cafe-table, at: [10.2, 0.3, 2.5], repeat: {count: 3, step: [0, 0, 4.4], centred: true}, detail: near}
  loungers: {wedge: [0.8, 0.5, 1.9], at: [-2, 0.3, 9.3], turn: 180, repeat: {count: 6, step: [2.2, 0, 0], centred: true}, material: {pick: [orange, white, yellow]}, detail: near}
  trees: {use: nature/palm, at: [0, -8], scale: 0.9, repeat: {count: 2, step: [21.6, 0, 0], centred: true}, allow: [overhanging]}
  lamp: {light: {range: 14, color: "#7fdcff"}, at: [-1.5, 3, 2]}
anchors:
  entrance: {at: [0, 11.5]}
data: {jobs: 6, visitors: 150}
designs:
  deco: {}
  tropical: {params: {wall: peach, accent: teal}, omit: [name], set: {pavilion.roof: {shape: hip, overhang: 0.8, material: thatch}}}
  municipal: {params: {wall: brick, accent: forest}, set: {trees.use: nature/poplar, deck.material: pavement}}
