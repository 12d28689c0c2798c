# A family house with its garage, for the suburbs.
building: house
tags: [home]
ladder: homes
lot: [14, 18]
variants: 2
walk_in: $walk_in
params: {wall: {pick: [sky, cream, sage, ochre]}, tiles: slate, door: {pick: [red, navy]}, walk_in: false}
parts:
  main:
    footprint: [8.4, 8]
    at: [-2, -1.5]
    material: $wall
    paint: walls
    params: {door: $door}
    stairs: {at: [0, -2.15]}
    storeys:
      ground: {height: 3, front: [casement, door, casement], other: [sash*], plinth: stone, band: trim, rooms: &downstairs [hall, living, kitchen]}
      upper: {height: 2.9, front: [shuttered, small, shuttered], other: [sash*]}
    roof: {shape: gable, ridge: z, pitch: 38, overhang: 0.5, material: $tiles, paint: roof, gable: {tiles: small, count: 1 * $detailed}}
  garage:
    footprint: [4, 6]
    at: [4.2, -1.5]
    material: $wall
    paint: walls
    params: {door: white}
    storeys:
      ground: {height: 2.9, front: [garage], other: [wall*], plinth: stone}
    roof: {shape: hip, pitch: 24, overhang: 0.3, material: $tiles, paint: roof}
  porch: {use: street/porch, attach: main.front, bays: 2, params: {tiles: $tiles}}
  chimney: {use: roof/chimney, attach: main.roof, at: [-1.6, -1.5], params: {height: 2.6}}
  drive: {box: [3.6, 0.05, 7.5], at: [4.2, 5.25], material: concrete, detail: near}
  path: {box: [1.3, 0.05, 5], at: [-2, 6.5], material: pavement, detail: near}
  hedge: {use: nature/hedge, params: {length: 3.8}, at: [-2, 8.5], repeat: {count: 2, step: [5.6, 0, 0], centred: true}}
  tree: {use: nature/birch, at: [-5.2, 6], scale: 0.8}
anchors:
  entrance: {attach: main.front, bays: 2, out: 2}
data: {residents: 4}
designs:
  gabled: {weight: 2}
  hipped: {weight: 2, params: {wall: {pick: [brick, brick-yellow]}, tiles: shingle}, set: {main.roof.shape: hip, main.roof.pitch: 30}, omit: [main.roof.ridge, main.roof.gable]}
  dutch: {params: {wall: plaster, tiles: tile}, set: {main.roof.shape: gambrel}, omit: [main.roof.pitch]}
  modern:
    params: {wall: white, door: orange}
    omit: [chimney]
    set:
      main.roof: {shape: flat, overhang: 0.6, trim: charcoal}
      main.storeys.ground: {height: 3, front: [picture, door, picture], other: [picture*], band: charcoal, rooms: *downstairs}
      main.storeys.upper: {height: 2.9, material: wood, all: [picture*]}
      garage.roof: {shape: flat, overhang: 0.2, trim: charcoal}
      porch: {use: street/canopy, attach: main.front, bays: 2}
      panels: {use: roof/solar-panels, attach: main.roof, at: [0, 0], params: {panels: 5}}
