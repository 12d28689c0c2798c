building: water-tower
tags: [utility]
lot: [12, 12]
variants: 1
params: {color: sky}
parts:
  pad: {cylinder: {radius: 5.4, height: 0.2, sides: 12}, material: concrete}
  legs: {taper: {bottom: [0.4, 0.4], top: [0.4, 0.4], height: 12, shift: [-1, -1]}, at: [3.2, 3.2], repeat: {count: 4, turn: 90}, material: steel}
  ties: {box: [5.7 - 0.67 * $index, 0.2, 5.7 - 0.67 * $index], at: [0, 4, 0], repeat: {count: 2, step: [0, 4, 0]}, material: steel, detail: near}
  riser: {cylinder: {radius: 0.5, height: 11, sides: 8}, material: $color, paint: body}
  tank: {lathe: {profile: [[0.5, 0], [2.8, 0.7], [3.8, 2], [3.8, 6]], sides: 16}, above: riser, material: $color, paint: body}
  gallery: {cylinder: {radius: 4.4, height: 0.2, sides: 16}, at: [0, 13, 0], material: white, detail: near}
  cap: {cone: {radius: 4.1, height: 2, sides: 16}, above: tank, material: white}
  name: {sign: H2O, at: [0, 14.2, 3.75], lettering: {size: [2.6, 1.5]}, material: navy}
anchors:
  valve: {at: [0, 4.5], kind: place}
data: {water: 300}
designs:
  prairie: {}
  timber: {params: {color: wood}, omit: [name], set: {cap.material: shingle, legs.material: timber}}
  goblet:
    params: {color: white}
    omit: [legs, ties, name]
    set:
      riser: {lathe: {profile: [[2, 0], [1.1, 3], [1, 11]], sides: 16}, material: white}
      tank.lathe: {profile: [[1, 0], [5, 4], [5, 4.2]], sides: 16}
      gallery: {cylinder: {radius: 5.1, height: 1, sides: 16}, above: tank, material: red}
      cap: {cone: {radius: 5, height: 1.2, sides: 16}, above: gallery, material: white}
