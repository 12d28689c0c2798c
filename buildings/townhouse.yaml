# A narrow, tall house for old town streets.
building: townhouse
tags: [home]
ladder: homes
lot: [8, 16]
variants: 2
params: {wall: {pick: [brownstone, brick, brick-dark]}, floors: 2, door: navy}
parts:
  main:
    footprint: [8, 11]
    material: $wall
    paint: walls
    bay: ~2.6
    params: {door: $door}
    storeys:
      ground: {height: 3.4, front: [door, tall*], back: [sash*], other: [wall*], plinth: granite, band: trim}
      upper: {height: 3.2, count: $floors, front: [pedimented*], back: [sash*], other: [wall, small, small, wall]}
      frieze: {height: 0.8}
    roof: {shape: flat, parapet: 0.4}
  cornice: {use: street/cornice, attach: main.front, storey: frieze}
  chimney: {use: roof/chimney, attach: main.roof, at: [-3, -1], turn: 90}
  skylight: {use: roof/skylight, attach: main.roof, at: [1, 0], turn: 90}
  number: {number: true, attach: main.front, bays: 1, material: trim}
  railings: {use: civic/railings, params: {length: 5}, at: [1.4, 7.6], detail: near}
anchors:
  entrance: {attach: main.front, bays: 1, out: 1}
data: {residents: 5}
designs:
  brownstone: {weight: 2}
  canal:
    weight: 2
    params: {wall: {pick: [brick-navy, brick-maroon, ochre, brick-teal]}, door: wood}
    omit: [cornice, skylight, main.storeys.frieze]
    set:
      main.storeys.upper.front: [tall*]
      main.roof: {shape: gable, ridge: z, pitch: 50, overhang: 0.25, material: tile}
      hatch: {box: [1.3, 1.7, 0.1], attach: main.front, storey: top, at: [0, 3.8, 0.03], material: trim}
      glass: {box: [1, 1.4, 0.06], attach: hatch.front, at: [0, 0.15, 0], material: glass, window: home}
  painted-lady:
    params: {wall: {pick: [lilac, mint, rose]}}
    set: {bays: {use: street/bay-window, attach: main.front, storey: upper, bays: 2..3}}
tiers:
  1: {}
  2: {params: {floors: 3}, data: {residents: 8}}
