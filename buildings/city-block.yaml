# Flats or offices over shops, in whatever shape its block gives it.
building: city-block
tags: [home, office, shop]
lot: [16, 14]
variants: 3
params: {wall: {pick: [limestone, sandstone, cream]}, base: granite, shop: {pick: [charcoal, forest, navy, maroon]}, window: sash*, floors: {int: [3, 5]}}
parts:
  main:
    footprint: {shape: lot}
    material: $wall
    paint: walls
    bay: ~3.1
    params: {shop: $shop, door: $shop}
    storeys:
      ground: {height: 4.6, material: $base, front: [shopfront*, glass-door, shopfront*], other: [mapped-window*], band: trim}
      upper: {height: 3.2, count: "min($floors, 8)", front: [$window], other: [mapped-window*], cornice: {material: trim, height: 0.45, out: 0.4}}
    roof: {shape: mansard, height: 3, overhang: 0, material: lead, paint: roof}
  name: {sign: {pick: [Bank, Hotel, Pharmacy, Gallery, Records, Market, Diner, Optician]}, attach: main.front, material: $shop, allow: [overhanging]}
  top: {use: roof/chimney, attach: main.roof, params: {pots: 4}}
anchors:
  entrance: {attach: main.front, bays: middle, out: 1}
data: {residents: 24, jobs: 12}
designs:
  stone: {}
  brick:
    params: {wall: {pick: [brick, brick-dark, brownstone, brick-yellow]}, base: limestone, window: mapped-window*}
    set:
      main.roof: {shape: flat, parapet: 0.8}
      top: {use: {pick: [roof/water-tank, roof/stair-house]}, attach: main.roof}
      awning: {use: street/awning, attach: main.front, params: {cloth: $shop}, allow: [overhanging]}
  modern:
    params: {wall: {pick: [white, concrete, cladding]}, base: charcoal, window: picture*}
    omit: [main.storeys.upper.cornice]
    set:
      main.storeys.upper.band: {material: $wall, height: 0.25, out: 0.2}
      main.roof: {shape: flat, parapet: 0.6}
      top: {use: roof/plant, attach: main.roof}
