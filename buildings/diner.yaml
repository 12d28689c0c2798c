building: diner
tags: [shop, leisure]
lot: [18, 16]
variants: 1
params: {color: red, tube: neon-pink}
parts:
  main:
    footprint: {outline: [[-6.5, -3.5], [6.5, -3.5], [6.5, 2], [5, 3.5], [-5, 3.5], [-6.5, 2]]}
    at: [-1, -3]
    material: white
    bay: ~2
    params: {shop: chrome, trim: chrome}
    storeys:
      ground: {height: 3.1, faces: {front: [ribbon*, glass-door, ribbon*]}, back: [wall*], other: [ribbon*], windows: shop, plinth: {material: $color, height: 0.9, paint: brand}}
      fascia: {height: 0.8, material: $color, paint: brand, plinth: {material: $tube, height: 0.12}, cornice: {material: chrome, height: 0.2}}
    roof: {shape: flat, material: zinc}
  name: {sign: {pick: [DINER, BURGERS, DONUTS]}, attach: main.roof, at: [0, 2.4], lettering: {size: [6, 1.6]}, material: $color}
  plant: {use: roof/plant, attach: main.roof, at: [2.5, -1.5]}
  vents: {use: roof/vent, attach: main.roof, at: [-4, -1.5], repeat: {count: 2, step: [1.4, 0, 0]}}
  yard: {box: [18, 0.05, 7.5], at: [0, 4.25], material: asphalt}
  bays: {box: [0.12, 0.02, 4.5], above: yard, at: [-1, 0], repeat: {count: 6, step: [2.6, 0, 0], centred: true}, material: marking, detail: near}
  pole: {cylinder: {radius: 0.14, height: 5.5, sides: 6}, at: [7.4, 5.5], material: chrome}
  lollipop: {cylinder: {radius: 1.3, height: 0.3, sides: 16}, at: [7.4, 6.5, 5.35], tilt: 90, material: $tube, light: 10}
  eat: {sign: EAT, at: [7.4, 5.95, 5.65], lettering: {size: [2, 1.1], board: false, color: "#202227"}}
anchors:
  entrance: {at: [-1, 1.5], kind: shop}
data: {jobs: 6}
designs:
  cherry: {}
  mint: {params: {color: teal, tube: lamp-amber}}
  midnight: {params: {color: navy, tube: neon-blue}, set: {main.material: aluminium}}
