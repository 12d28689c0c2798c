# A curtain wall is a footprint with a hole.
building: castle
tags: [landmark]
lot: [36, 36]
variants: 1
params: {wall: stone, tiles: slate, banner: red}
parts:
  curtain:
    footprint: {size: [26, 26], holes: [[[-10.5, -10.5], [10.5, -10.5], [10.5, 10.5], [-10.5, 10.5]]]}
    material: $wall
    paint: walls
    storeys:
      foot: {height: 3.6, plinth: {material: granite, height: 1}}
      walk: {height: 3.2, court: [wall*], other: [slit*], cornice: $wall}
    roof: {shape: flat, material: cobble}
  battlements: {use: roof/battlements, above: curtain, params: {side: 26, stone: $wall}, detail: near}
  turrets: {use: civic/turret, at: [13, 13], params: {stone: $wall, tiles: $tiles}, repeat: {count: 4, turn: 90}}
  gatehouse:
    footprint: [7, 5]
    at: [0, 13]
    material: $wall
    paint: walls
    storeys:
      gate: {height: 5, bay: ~7, front: [double-door], plinth: {material: granite, height: 1}}
      guard: {height: 4.4, all: [slit*], cornice: $wall}
    roof: {shape: hip, pitch: 48, overhang: 0.3, material: $tiles, paint: roof}
  banners: {box: [1, 3, 0.06], attach: gatehouse.front, at: [0, 1.9, 0.03], repeat: {count: 2, step: [4.6, 0, 0], centred: true}, material: $banner, paint: flag, detail: near}
  keep:
    footprint: [11, 11]
    at: [0, -3]
    material: $wall
    paint: walls
    bay: ~3.6
    storeys:
      cellar: {height: 5, front: [double-door]}
      halls: {height: 4, count: 3, all: [arched*], cornice: {material: $wall, out: 0.3}}
    roof: {shape: flat, material: lead}
  crown: {use: roof/battlements, above: keep, params: {side: 11.4, stone: $wall}}
  flag: {use: civic/flag, attach: keep.roof, params: {cloth: $banner}, scale: 1.3}
  bailey: {box: [21, 0.05, 21], material: grass}
anchors:
  entrance: {attach: gatehouse.front, out: 1.5, kind: gate}
data: {visitors: 600}
designs:
  norman: {}
  fairytale: {params: {wall: plaster, tiles: blue, banner: gold}, omit: [crown], set: {keep.roof: {shape: pyramid, pitch: 58, overhang: 0.4, material: blue}}}
  alcazar: {params: {wall: sandstone, tiles: terracotta, banner: green}}
