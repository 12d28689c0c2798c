# A town square with no building on it.
building: park
tags: [leisure, green]
lot: [28, 28]
variants: 1
params: {tree: nature/oak}
parts:
  lawn: {box: [28, 0.08, 28], material: lawn}
  paths: {box: [28, 0.11, 2.6], repeat: {count: 2, turn: 90}, material: sand}
  circus: {cylinder: {radius: 6.2, height: 0.13, sides: 16}, material: sand}
  centrepiece: {use: civic/fountain, above: circus, scale: 1.2}
  trees: {use: $tree, at: [9.5, 9.5], repeat: {count: 4, turn: 90}}
  birches: {use: nature/birch, at: [4.5, 11.5], repeat: {count: 2, turn: 180}, detail: near}
  beds: {use: nature/flowers, at: [10.5, 0.08, 3.6], scale: 1.3, repeat: {count: 4, turn: 90}, detail: near}
  benches: {use: street/bench, at: [3.8, 0.13, 3.8], turn: 225, repeat: {count: 4, turn: 90}, detail: near}
  lamps: {use: street/lantern, at: [2, 7], repeat: {count: 4, turn: 90}, detail: near}
anchors:
  entrance: {at: [0, 13.5], kind: gate}
data: {appeal: 8}
designs:
  fountain: {}
  bandstand: {params: {tree: nature/maple}, set: {centrepiece: {use: civic/bandstand, above: circus}}}
  memorial: {params: {tree: nature/cherry}, set: {centrepiece: {use: civic/obelisk, above: circus}}}
  playground:
    params: {tree: nature/pine}
    set: {circus.material: clay, centrepiece: {use: civic/swings, above: circus, at: [-1.8, -1]}, slide: {use: civic/slide, above: circus, at: [2, -1]}}
