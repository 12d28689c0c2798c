building: cottage
tags: [home, rural]
ladder: homes
lot: [12, 14]
variants: 2
params: {wall: {pick: [plaster, cream, peach]}, tiles: thatch, door: {pick: [teal, red, blue]}}
parts:
  main:
    footprint: [8.4, 6]
    at: [0, -1.5]
    material: $wall
    paint: walls
    params: {door: $door}
    storeys:
      ground: {height: 3.2, front: [shuttered, door, shuttered], other: [sash*], plinth: stone}
    roof: {shape: gable, pitch: 48, overhang: 0.5, material: $tiles, trim: $tiles, paint: roof, gable: {tiles: small, count: 1 * $detailed}}
  chimney: {use: roof/chimney, attach: main.roof, at: [-3, 0], turn: 90, params: {stack: stone}}
  boxes: {use: street/window-box, attach: main.front, bays: [1, 3], each: true}
  path: {box: [1.3, 0.05, 5.5], at: [0, 4.25], material: gravel, detail: near}
  fence: {use: street/picket-fence, params: {length: 4.8}, at: [0, 6.6], repeat: {count: 2, step: [6.6, 0, 0], centred: true}, detail: near}
  flowers: {use: nature/flowers, at: [-2.8, 4.2], detail: near}
  bush: {use: nature/bush, at: [3.6, 4.2]}
anchors:
  entrance: {attach: main.front, bays: 2, out: 1}
data: {residents: 2}
designs:
  thatched: {weight: 2}
  stone:
    params: {wall: stone, tiles: slate}
    set: {main.roof.trim: trim, dormers: {use: roof/dormer, attach: main.roof.front, bays: [1, 3], each: true, out: -0.4, params: {depth: 2}}}
  tudor:
    params: {wall: plaster, tiles: tile}
    set:
      main.roof.trim: wood-dark
      main.storeys.ground.material: brick
      main.storeys.upper: {height: 2.6, all: [half-timbered*], band: wood-dark}
