# A hangar and a control tower.
building: airfield
tags: [transport]
lot: [36, 32]
variants: 1
params: {wall: aluminium, accent: red, tiles: steel}
parts:
  hangar:
    footprint: [22, 18]
    at: [-6, -6]
    material: $wall
    paint: walls
    params: {door: $accent}
    storeys:
      floor: {height: 6, bay: ~5.5, front: [garage*], other: [clerestory*], plinth: concrete-dark}
    roof: {shape: barrel, ridge: z, height: 5, overhang: 0.5, material: $tiles, paint: roof}
  name: {sign: {pick: [AERO CLUB, HANGAR 1]}, attach: hangar.front, at: [0, 6.6, 0], lettering: {size: [9, 1.9]}, material: $accent}
  tower:
    footprint: [4.5, 4.5]
    at: [12, -2]
    material: white
    bay: ~4.5
    params: {door: $accent}
    storeys:
      ground: {height: 3.4, front: [door], plinth: concrete-dark}
      stairs: {height: 3, count: 3, all: [small], band: {material: $accent, height: 0.7}}
  floor: {lathe: {profile: [[2.2, 0], [3.6, 0.8], [3.6, 1.6]], sides: 8}, above: tower, material: white}
  cab: {cone: {radius: 3.3, top: 3.9, height: 2.2, sides: 8}, above: floor, material: glass-green}
  lid: {lathe: {profile: [[4.2, 0], [4.2, 0.35], [0, 1]], sides: 8}, above: cab, material: $accent}
  mast: {use: downtown/mast, above: lid, at: [0, -0.2, 0], scale: 0.7, params: {height: 5}, detail: near}
  apron: {box: [36, 0.05, 13], at: [0, 9.5], material: asphalt}
  line: {box: [0.3, 0.02, 13], above: apron, at: [-6, 0], material: marking-yellow, detail: near}
  pole: {cylinder: {radius: 0.07, height: 5, sides: 5}, at: [14, 13], material: white, detail: near}
  windsock: {cone: {radius: 0.45, top: 0.18, height: 2.4, sides: 6}, at: [14, 4.7, 13], roll: -100, material: orange, detail: near}
  floodlight: {use: compound/floodlight, at: [6.5, 4], turn: -20}
anchors:
  entrance: {attach: tower.front, out: 1}
  stand: {at: [-6, 10], kind: dock}
data: {jobs: 15}
designs:
  civil: {}
  military: {params: {wall: sage, accent: forest, tiles: moss}}
  freight: {params: {wall: white, accent: blue}, set: {hangar.roof: {shape: gable, ridge: z, pitch: 22, overhang: 0.5, material: blue}}}
