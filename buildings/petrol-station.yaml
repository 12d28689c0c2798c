building: petrol-station
tags: [transport, shop]
lot: [24, 20]
variants: 1
params: {brand: red}
parts:
  forecourt: {box: [24, 0.05, 20], material: concrete}
  shop:
    footprint: [12, 6]
    at: [-4, -6.5]
    material: white
    storeys:
      ground: {height: 3.8, front: [shopfront, glass-door, shopfront*], cornice: {material: $brand, height: 0.8, paint: brand}}
    roof: {shape: flat, parapet: 0.2}
  wash:
    footprint: [5, 7]
    at: [8, -6]
    material: $brand
    paint: brand
    bay: ~5
    params: {door: aluminium}
    storeys:
      bay: {height: 4.2, front: [garage], back: [garage], cornice: white}
    roof: flat
  plant: {use: roof/plant, attach: shop.roof, at: [-3, -1]}
  posts: {box: [0.4, 4.6, 0.4], at: [-3, 3.5], repeat: {count: 2, step: [9.6, 0, 0], centred: true}, material: white}
  canopy: {box: [14, 0.9, 7], at: [-3, 4.6, 3.5], material: $brand, paint: brand}
  lid: {box: [13.2, 0.12, 6.2], above: canopy, material: white}
  stripe: {box: [14.08, 0.16, 7.08], at: [-3, 4.72, 3.5], material: lamp-white, detail: near}
  lamps: {light: 9, at: [-3, 4.2, 3.5], repeat: {count: 2, step: [6, 0, 0], centred: true}}
  pumps: {use: compound/fuel-pump, at: [-3, 3.5], turn: 90, params: {color: $brand}, repeat: {count: 2, step: [5, 0, 0], centred: true}}
  totem: {box: [2.2, 6, 0.4], at: [9.5, 8], material: $brand, paint: brand}
  name: {sign: FUEL, at: [9.5, 4.7, 8.2], lettering: {size: [1.9, 1]}, material: white}
  prices: {sign: {pick: ["1.49", "1.62", "1.75"]}, at: [9.5, 3.5, 8.2], repeat: {count: 2, step: [0, -0.9, 0]}, lettering: {size: [1.9, 0.75]}, material: black}
anchors:
  entrance: {attach: shop.front, bays: 2, out: 1, kind: shop}
  pump: {at: [-3, 3.5], kind: dock}
data: {jobs: 4}
designs:
  red: {}
  green: {params: {brand: green}, set: {lid: {use: roof/solar-panels, above: canopy, params: {panels: 11}, repeat: {count: 2, step: [0, 0, 2.8], centred: true}}}}
  country: {params: {brand: navy}, omit: [plant], set: {shop.material: brick, shop.roof: {shape: hip, overhang: 0.4, material: tile}, lid: {taper: {bottom: [14.6, 7.6], top: [8, 0], height: 1.8}, above: canopy, material: tile}}}
