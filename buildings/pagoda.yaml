# Each tier is a little narrower than the last, under eaves that sag and turn up at the corners.
building: pagoda
tags: [landmark, civic]
lot: [20, 20]
variants: 1
params: {wall: plaster, timber: red, tiles: slate}
x-tier: &tier
  material: $wall
  paint: walls
  bay: ~2.4
  params: {trim: $timber, door: $timber}
  storeys:
    hall: &hall {height: 4.3, all: [lattice*], cornice: {material: $timber, profile: step, height: 0.6, out: 0.6}}
  roof: &eaves {shape: hip, pitch: 27, overhang: 2.1, flare: 0.6, upturn: 0.9, capping: 0.42, material: $tiles, trim: $timber, paint: roof}
parts:
  terrace: {taper: {bottom: [15, 15], top: [14.4, 14.4], height: 0.9}, material: granite, bevel: 0.06}
  steps: {box: [3.6, 0.9 - 0.18 * $index, 0.4], at: [0, 7.3 + 0.36 * $index], repeat: 5, material: limestone}
  rail: {sweep: {along: [[2, 1.75, 6.9], [6.9, 1.75, 6.9], [6.9, 1.75, -6.9], [-6.9, 1.75, -6.9], [-6.9, 1.75, 6.9], [-2, 1.75, 6.9]], size: [0.14, 0.12]}, material: $timber}
  posts: {use: civic/balusters, params: {length: 4.9, stone: $timber}, at: [4.45, 0.9, 6.9], repeat: {count: 4, turn: 90}}
  more-posts: {use: civic/balusters, params: {length: 4.9, stone: $timber}, at: [-4.45, 0.9, 6.9], repeat: {count: 4, turn: 90}}
  first: {<<: *tier, footprint: [9.6, 9.6], above: terrace, bay: ~3.2, storeys: {hall: {<<: *hall, front: [lattice, double-door, lattice]}}}
  second: {<<: *tier, footprint: [8, 8], above: first, storeys: &raised {skirt: {height: 1.2}, hall: {<<: *hall, height: 3}}}
  third: {<<: *tier, footprint: [6.6, 6.6], above: second, storeys: *raised}
  fourth: {<<: *tier, footprint: [5.2, 5.2], above: third, storeys: *raised, roof: {<<: *eaves, shape: pyramid, pitch: 38}}
  spire: {lathe: {profile: [[0.6, 0], [0.6, 0.9], [0.3, 1.2], [0.1, 1.4], [0.06, 5], [0, 5.6]], sides: 8}, attach: fourth.roof, material: gold}
  rings: {cylinder: {radius: 0.5 - 0.055 * $index, height: 0.14, sides: 10}, above: spire, at: [0, -3.8, 0], repeat: {count: 6, step: [0, 0.48, 0]}, material: gold, detail: near}
  lanterns: {sphere: {radius: 0.3, height: 0.75, sides: 8}, attach: first.front, at: [0, 3.4, 1.3], repeat: {count: 2, step: [3.4, 0, 0], centred: true}, material: lamp-amber, light: 7, detail: near, allow: [floating]}
anchors:
  entrance: {at: [0, 9.5]}
data: {jobs: 3}
designs:
  vermilion: {}
  jade: {params: {wall: cream, timber: maroon, tiles: copper}}
