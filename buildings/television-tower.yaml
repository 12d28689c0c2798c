# Turned on a lathe: each profile lists [radius, height] from the bottom up.
building: television-tower
tags: [landmark]
lot: [24, 24]
variants: 1
params: {accent: red, deck: 58}
parts:
  plaza: {cylinder: {radius: 11.8, height: 0.05, sides: 24}, material: pavement}
  foyer:
    footprint: {shape: round, radius: 8.5, sides: 16}
    material: white
    storeys:
      ground: {height: 4.5, front: [glass-door], other: [shopfront*], cornice: {material: $accent, height: 0.6}}
    roof: {shape: flat, overhang: 0.8, material: zinc}
  shaft: {lathe: {profile: [[5.5, 0], [3.4, 7], [2.5, 20], [1.8, $deck]], sides: 16}, above: foyer, material: plaster, paint: walls}
  pod: {lathe: {profile: [[1.8, 0], [7.6, 4], [8, 4.6]], sides: 24}, above: shaft, at: [0, -4, 0], material: white}
  gallery:
    footprint: {shape: round, radius: 7.6, sides: 20}
    above: pod
    material: white
    params: {glass: glass-dark}
    storeys:
      decks: {height: 2.8, count: 2, all: [curtain-wall*], windows: hall, band: {material: $accent, height: 0.35, out: 0.4}}
  cap: {lathe: {profile: [[7.6, 0], [3.4, 2.2], [3.4, 4], [1.2, 5], [1, 10]], sides: 24}, above: gallery, material: aluminium}
  aerial: {cone: {radius: 0.85 - 0.14 * $index, top: 0.71 - 0.14 * $index, height: 4, sides: 8}, above: cap, repeat: {count: 5, step: [0, 4, 0]}, material: white}
  stripes: {cone: {radius: 0.9 - 0.14 * $index, top: 0.83 - 0.14 * $index, height: 2, sides: 8}, above: cap, repeat: {count: 5, step: [0, 4, 0]}, material: $accent, detail: near}
  beacon: {sphere: {radius: 0.45, sides: 6}, above: aerial, material: lamp-red, light: 8, detail: near}
anchors:
  entrance: {at: [0, 10]}
  lift: {at: [0, 0], kind: lift}
data: {jobs: 20, visitors: 800}
designs:
  saucer: {}
  globe: {set: {pod.lathe: {profile: [[1.8, 0], [4.6, 1.2], [6.6, 3.2], [7.6, 5.4]], sides: 24}, cap.lathe: {profile: [[7.6, 0], [6.6, 2.2], [4.6, 4.2], [1.3, 5.5], [1, 10]], sides: 24}}, params: {accent: gold}}
  tripod:
    params: {accent: teal, deck: 44}
    set: {fins: {taper: {bottom: [0.8, 2.6], top: [0.6, 0.8], height: 42, shift: [0, -4.5]}, at: [0, 4.5, -6.6], turn: 180, repeat: {count: 3, turn: 120}, material: white}}
