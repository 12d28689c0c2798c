# A high-street shop with flats above.
building: shop
tags: [shop, home]
ladder: shops
lot: [10, 16]
variants: 2
walk_in: $walk_in
params: {wall: {pick: [brick, sage, rose, ochre]}, shop: {pick: [forest, navy, maroon]}, floors: 1, walk_in: false}
parts:
  main:
    footprint: [10, 11]
    material: $wall
    paint: walls
    bay: ~2.5
    params: {shop: $shop, door: $shop}
    stairs: {at: [3.65, -0.5]}
    storeys:
      ground: {height: 4.2, material: plaster, front: [shopfront, glass-door, shopfront, door], back: [door, sash*], other: [wall*], band: trim, rooms: [shop, {kind: hall, at: [3.75, 1.4], size: [2.6, 8.2]}, store]}
      upper: {height: 3, count: $floors, front: [sash*], back: [sash*], other: [wall, sash, sash, wall], cornice: trim}
    roof: {shape: gable, pitch: 35, overhang: 0.3, material: slate, paint: roof}
  awning: {use: street/awning, attach: main.front, bays: 1..3, params: {cloth: $shop}}
  name: {sign: {pick: [Bakery, Books, Butcher, Florist, Chemist, Toys, Tailor, Épicerie]}, attach: main.front, bays: 1..3, material: $shop}
  dormers: {use: roof/dormer, attach: main.roof.front, bays: [1, 4], each: true}
  chimney: {use: roof/chimney, attach: main.roof, at: [-4, 0], turn: 90}
  planter: {use: street/planter, at: [-4.3, 7.2], detail: near}
anchors:
  entrance: {attach: main.front, bays: 2, out: 1, kind: shop}
data: {jobs: 3, residents: 3}
designs:
  high-street: {weight: 2}
  parapet:
    weight: 2
    params: {wall: {pick: [sky, peach, brick-yellow]}, shop: {pick: [red, teal]}}
    omit: [dormers]
    set: {main.roof: {shape: flat, parapet: 0.7}, plant: {use: roof/plant, attach: main.roof, at: [1.5, -1.5]}, boxes: {use: street/window-box, attach: main.front, storey: 2, each: true}}
  gabled:
    params: {wall: cream}
    omit: [dormers]
    set: {main.roof: {shape: gable, ridge: z, pitch: 42, overhang: 0.3, material: tile, trim: wood-dark, gable: {tiles: [framed, half-timbered*, framed], height: 2.4, count: 2 * $detailed}}, main.storeys.upper.front: [half-timbered*], main.storeys.upper.cornice: wood-dark}
tiers:
  1: {}
  2: {params: {floors: 2}, data: {jobs: 5, residents: 6}}
