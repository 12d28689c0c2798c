building: hospital
tags: [civic, health]
lot: [34, 28]
variants: 1
params: {wall: white, accent: teal, floors: 3}
parts:
  podium:
    footprint: [30, 18]
    at: [0, -4]
    material: $wall
    paint: walls
    bay: ~3.3
    params: {door: $accent}
    storeys:
      ground: {height: 4.5, front: [picture*, glass-door, picture*, garage, garage], other: [picture*], plinth: concrete-dark, cornice: {material: $accent, height: 0.6}}
    roof: {shape: flat, parapet: 0.4, material: zinc}
  wards:
    footprint: [18, 13]
    above: podium
    at: [-5, -1.5]
    material: $wall
    paint: walls
    storeys:
      beds: {height: 3.3, count: $floors, all: [ribbon*], band: {material: $accent, height: 0.3}}
      head: {height: 3}
    roof: {shape: flat, parapet: 0.2}
  name: {sign: HOSPITAL, attach: wards.front, storey: head, at: [1.8, 0.6, 0], lettering: {size: [11, 2], board: false, color: "#2e426b"}}
  cross: {box: [2.3 - 1.5 * $index, 0.8 + 1.5 * $index, 0.2], attach: wards.front, storey: head, at: [-6.3, 1.15 - 0.75 * $index, 0.1], repeat: 2, material: lamp-green}
  helipad: {use: roof/helipad, attach: wards.roof, at: [-2.5, 0], scale: 1.15}
  stairs: {use: roof/stair-house, attach: wards.roof, at: [6, -3]}
  plant: {use: roof/plant, attach: podium.roof, at: [10, 0], params: {fans: 3}, repeat: {count: 3, step: [0, 0, 3.5], centred: true}}
  canopy: {use: street/canopy, attach: podium.front, bays: 3..5, params: {depth: 3.5, color: $accent}}
  forecourt: {box: [34, 0.05, 9], at: [0, 9.5], material: pavement}
  trees: {use: nature/cherry, at: [-14, 11], repeat: {count: 2, step: [20, 0, 0]}}
anchors:
  entrance: {attach: podium.front, bays: 4, out: 1}
data: {jobs: 120, beds: 90}
designs:
  general: {}
  children: {params: {wall: cream, accent: orange}}
  infirmary: {params: {wall: brick-yellow, accent: trim}, set: {wards.storeys.beds.all: [sash*]}}
tiers:
  1: {}
  2: {params: {floors: 6}, data: {jobs: 220, beds: 180}}
