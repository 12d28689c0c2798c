# A tower that steps in from a podium, in whatever shape its block gives it.
building: city-tower
tags: [office]
lot: [20, 18]
variants: 1
params: {wall: aluminium, glass: glass, base: granite, window: curtain-wall*, floors: 12}
parts:
  podium:
    footprint: {shape: lot}
    material: $wall
    paint: walls
    params: {glass: $glass}
    bay: ~3.4
    storeys:
      ground: {height: 5, material: $base, front: [shopfront*, glass-door, shopfront*], other: [mapped-window*], band: trim}
      upper: {height: 3.6, count: 3, front: [$window], other: [mapped-window*], windows: office, cornice: trim}
    roof: {shape: flat, parapet: 0.6}
  shaft:
    footprint: {shape: lot, inset: 1.2}
    above: podium
    material: $wall
    paint: walls
    bay: ~3.4
    params: {glass: $glass}
    storeys:
      offices: {height: 3.6, count: "max($floors - 5, 1)", all: [$window], windows: office}
    roof: {shape: flat, parapet: 0.8}
  crown:
    footprint: {shape: lot, inset: 3}
    above: shaft
    material: $wall
    paint: walls
    bay: ~3.4
    params: {glass: $glass}
    storeys:
      offices: {height: 3.6, count: 2, all: [$window], windows: office}
    roof: {shape: flat, parapet: 0.5}
  top: {use: {pick: [roof/plant, downtown/mast]}, attach: crown.roof}
anchors:
  entrance: {attach: podium.front, bays: middle, out: 1}
data: {jobs: 300}
designs:
  silver: {}
  aqua: {params: {wall: white, glass: glass-green, base: concrete}}
  obsidian: {params: {wall: charcoal, glass: glass-bronze}}
  deco: {params: {wall: sandstone, base: limestone, window: mapped-window*}}
  brownstone: {params: {wall: brownstone, glass: glass-dark, window: picture*}}
