building: museum
tags: [civic, leisure]
lot: [36, 28]
variants: 1
params: {wall: limestone, dome: copper}
parts:
  main:
    footprint: {shape: U, size: [32, 18], notch: [18, 4]}
    at: [0, -4]
    material: $wall
    paint: walls
    bay: ~3.5
    storeys:
      galleries: {height: 7.6, front: [arched*, double-door, arched*], other: [arched*], plinth: {material: granite, height: 0.8}, cornice: {material: trim, out: 0.45}}
    roof: {shape: flat, parapet: 0.9, material: lead}
  drum:
    footprint: {shape: round, radius: 5.5, sides: 16}
    above: main
    at: [0, -2]
    material: $wall
    paint: walls
    storeys:
      lights: {height: 4.6, all: [tall*], windows: hall, cornice: trim}
    roof: {shape: dome, material: $dome, paint: roof}
  lantern: {use: roof/cupola, attach: drum.roof, params: {cap: $dome}}
  portico: {use: civic/portico, attach: main.front, params: {width: 15, height: 7.4, depth: 4.5, columns: 6}}
  name: {sign: MUSEUM, at: [0, 7.4, 5.5], lettering: {size: [7, 0.7], board: false, color: "#8c6a40"}}
  skylights: {use: roof/skylight, attach: main.roof, turn: 90, scale: 1.6, params: {length: 7}, repeat: {count: 2, step: [24, 0, 0], centred: true}}
  court: {box: [36, 0.05, 13], at: [0, 7.5], material: pavement}
  statues: {use: civic/statue, at: [0, 10], repeat: {count: 2, step: [25, 0, 0], centred: true}}
anchors:
  entrance: {attach: main.front, bays: middle, out: 6}
data: {jobs: 30, visitors: 400}
designs:
  antiquities: {}
  gallery: {params: {wall: rose, dome: gold}}
  science: {params: {wall: sandstone}, omit: [lantern], set: {drum: {taper: {bottom: [12, 12], top: [0, 0], height: 8}, above: main, at: [0, -2], material: glass-pale}}}
