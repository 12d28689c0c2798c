# A wedge for the fork of two streets, with its rounded prow to the front.
building: flatiron
tags: [office, landmark]
lot: [22, 32]
variants: 1
params: {wall: limestone, base: sandstone, shop: forest, floors: 6}
parts:
  main:
    footprint:
      outline: [[-9, -13], [9, -13], [2.1, 11.4], [1, 13], [-1, 13], [-2.1, 11.4]]
      faces: {prow: [0, 13], port: [-1.6, 12.2], starboard: [1.6, 12.2]}
    material: $wall
    paint: walls
    bay: ~2.6
    params: {shop: $shop, trim: $base}
    storeys:
      shops:
        height: 4.6
        material: $base
        other: [shopfront*, glass-door, shopfront*]
        faces: {prow: [door], port: [tall], starboard: [tall]}
        plinth: {material: granite, profile: ovolo, height: 0.45, out: 0.12}
        cornice: {profile: ogee, height: 0.55, out: 0.45}
      mezzanine: {height: 3.6, material: $base, all: [tall*], cornice: {profile: torus, height: 0.35, out: 0.22}}
      offices: {height: 3.3, count: $floors, all: [sash*], windows: office, band: {profile: drip, out: 0.08}, cornice: {material: $base, profile: cove, height: 0.45, out: 0.35}}
      loggia: {height: 5.2, material: $base, all: [arched*], windows: office, cornice: {material: copper, profile: ogee, height: 1.1, out: 1.1}}
    roof: {shape: flat, parapet: 0.9}
  dentils: {box: [0.28, 0.3, 0.36], attach: main.all, storey: loggia, at: [0, 4, 0.18], repeat: {count: $width / 0.7, step: [0.7, 0, 0], centred: true}, material: $base, detail: near}
  awnings: {use: street/awning, attach: main.right, bays: [1..4, 7..last], params: {cloth: $shop}}
  more-awnings: {use: street/awning, attach: main.left, bays: [1..4, 7..last], params: {cloth: $shop}}
  pediment:
    box: [2, 2.2, 0.5]
    attach: main.roof
    at: [0, 12.6]
    material: $base
    cut: {oculus: {cylinder: {radius: 0.42, height: 1}, at: [0, 1.5, -0.5], tilt: 90}}
  flag: {use: civic/flag, attach: main.roof, at: [0, 9], params: {cloth: red}}
  tank: {use: roof/water-tank, attach: main.roof, at: [-2.5, -7]}
  stairs: {use: roof/stair-house, attach: main.roof, at: [2.5, -6], params: {walls: $wall}}
anchors:
  entrance: {attach: main.prow, out: 1.2}
data: {jobs: 140}
designs:
  limestone: {}
  brick: {params: {wall: brick, base: limestone, shop: maroon}}
