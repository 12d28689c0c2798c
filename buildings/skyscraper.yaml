# A tower that steps back twice as it rises.
building: skyscraper
tags: [office]
ladder: offices
lot: [30, 30]
variants: 1
params: {wall: aluminium, glass: glass, window: curtain-wall*, floors: 10}
parts:
  podium:
    footprint: [26, 24]
    material: limestone
    bay: ~3.7
    storeys:
      ground: {height: 5.5, material: granite, front: [shopfront*, glass-door, shopfront*], other: [shopfront*]}
      upper: {height: 3.8, count: 2, all: [picture*], windows: office, cornice: trim}
    roof: {shape: flat, parapet: 0.6}
  shaft:
    footprint: [19, 18]
    above: podium
    material: $wall
    paint: walls
    params: {glass: $glass}
    storeys:
      offices: {height: 3.6, count: $floors, all: [$window], windows: office, cornice: {material: $wall, height: 0.14}}
    roof: {shape: flat, parapet: 0.8}
  crown:
    footprint: [12.6, 12]
    above: shaft
    material: $wall
    paint: walls
    params: {glass: $glass}
    storeys:
      offices: {height: 3.6, count: 3, all: [$window], windows: office}
    roof: {shape: flat, parapet: 0.5}
  canopy: {use: street/canopy, attach: podium.front, bays: 3..5, params: {depth: 2.6}}
  cap: {use: roof/helipad, attach: crown.roof}
anchors:
  entrance: {attach: podium.front, bays: middle, out: 1}
data: {jobs: 500}
designs:
  glass: {weight: 2}
  deco:
    params: {wall: sandstone, glass: glass-dark, window: picture*}
    set:
      ribs: {use: downtown/pilaster, attach: shaft.all, storey: 1, bays: 2..last, each: true, params: {storey_height: 3.6 * $floors + 1.4, stone: cream}, detail: near}
      cap: {taper: {bottom: [9.5 - 2.6 * $index, 9.5 - 2.6 * $index], top: [8 - 2.6 * $index, 8 - 2.6 * $index], height: 2.8}, above: crown, repeat: {count: 3, step: [0, 2.8, 0]}, material: copper}
      mast: {use: downtown/mast, above: cap}
  obsidian:
    params: {wall: charcoal, glass: glass-bronze}
    set: {cap: {wedge: [11.6, 7, 11], attach: crown.roof, material: glass-dark}}
  cylinder:
    params: {wall: white, glass: glass-green}
    set: {shaft.footprint: {shape: round, radius: 10}, crown.footprint: {shape: round, radius: 7}, cap: {use: downtown/mast, attach: crown.roof, params: {height: 16}}}
tiers:
  1: {}
  2: {params: {floors: 18}, data: {jobs: 850}}
