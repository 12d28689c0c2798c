building: cinema
tags: [leisure]
lot: [18, 26]
variants: 1
params: {wall: cream, accent: maroon, tube: neon-pink}
parts:
  foyer:
    footprint: [16, 6]
    at: [0, 6]
    material: $wall
    paint: walls
    bay: ~2.7
    params: {shop: brass}
    storeys:
      ground: {height: 4.6, material: $accent, front: [wall, shopfront, glass-door, glass-door, shopfront, wall]}
      upper: {height: 4.6, front: [tall, tall, wall, wall, tall, tall], other: [tall*], windows: hall, cornice: $accent}
    roof: {shape: flat, parapet: 0.6}
  auditorium:
    footprint: [15, 15]
    at: [0, -4.5]
    material: $wall
    paint: walls
    storeys:
      stalls: {height: 8, back: [ribbed*, door], other: [ribbed*], plinth: {material: $accent, height: 1.2}}
    roof: {shape: barrel, ridge: z, height: 2.4, overhang: 0.2, material: lead}
  marquee: {use: downtown/marquee, attach: foyer.front, bays: 2..5, params: {color: $accent}}
  tower: {box: [5.2 - 1.6 * $index, 6 + 1.2 * $index, 1 + 0.3 * $index], attach: foyer.front, at: [0, 4.6, 0], repeat: 3, material: $wall, paint: walls}
  blade: {use: downtown/neon-sign, attach: foyer.front, at: [0, 5.2, 0.8], params: {tube: $tube, height: 4.4}}
  name: {sign: {pick: [RIALTO, REGAL, PALACE, ASTORIA]}, attach: foyer.front, at: [0, 9.9, 0.8], lettering: {size: [6.5, 1.5]}, material: $accent}
  posters: {box: [1.4, 2, 0.1], attach: foyer.front, bays: [1, 6], each: true, at: [0, 0.8, 0.05], material: {pick: [lamp, neon-blue, lamp-amber]}, detail: near}
  carpet: {box: [5, 0.04, 4], at: [0, 11], material: red, detail: near}
anchors:
  entrance: {attach: foyer.front, bays: 3..4, out: 2.5, kind: shop}
data: {jobs: 10, seats: 300}
designs:
  deco: {}
  miami: {params: {wall: mint, accent: pink, tube: neon-blue}}
  playhouse: {params: {wall: brick, accent: charcoal, tube: lamp-amber}}
