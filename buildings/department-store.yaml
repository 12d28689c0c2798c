building: department-store
tags: [shop]
ladder: shops
lot: [28, 24]
variants: 1
params: {wall: sandstone, shop: forest, floors: 2}
parts:
  main:
    footprint: [24, 18]
    material: $wall
    paint: walls
    params: {shop: $shop}
    storeys:
      ground: {height: 4.8, front: [shopfront*, glass-door, glass-door, shopfront*], back: [wall*, loading-dock], other: [shopfront*], band: trim}
      upper: {height: 3.8, count: $floors, all: [tall*], windows: shop}
      gallery: {height: 3.6, all: [arched*], plinth: {material: trim, height: 0.25}, cornice: {material: trim, height: 0.4, out: 0.5}}
    roof: {shape: flat, parapet: 0.7}
  awnings: {use: street/awning, attach: main.front, bays: [1..3, 6..8], params: {cloth: $shop}}
  side-awning: {use: street/awning, attach: main.right, params: {cloth: $shop}}
  name: {sign: {pick: [Emporium, Galeries, Hart & Sons]}, attach: main.front, bays: 4..5, lettering: {size: [6, 1.2]}, material: $shop}
  pilasters: {use: downtown/pilaster, attach: main.front, storey: upper, bays: 2..last, each: true, detail: near}
  drum: {cylinder: {radius: 4.6, height: 1.4, sides: 12}, attach: main.roof, material: trim}
  dome: {lathe: {profile: [[4.3, 0], [3.8, 1.7], [2.5, 3.1], [0.6, 3.9], [0, 5.5]], sides: 12, smooth: false}, above: drum, material: copper}
  flags: {use: civic/flag, attach: main.roof, at: [-0.5, 7.6], params: {cloth: $shop, height: 5}, repeat: {count: 2, step: [20, 0, 0], centred: true}, detail: near}
anchors:
  entrance: {attach: main.front, bays: 4, out: 1, kind: shop}
data: {jobs: 80}
designs:
  grand: {}
  terracotta: {params: {wall: brick, shop: navy}, set: {dome.material: glass-pale}}
  deco: {params: {wall: marble, shop: maroon}, omit: [drum], set: {main.storeys.gallery.all: [ribbon*], advert: {use: downtown/billboard, attach: main.roof, at: [0, 4], scale: 1.5}}}
tiers:
  1: {}
  2: {params: {floors: 4}, data: {jobs: 130}}
