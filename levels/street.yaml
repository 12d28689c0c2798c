# The smallest town: one street, with shops on one side and homes on the other.
level: street
navigation: true
terrain: {size: [192, 120], material: grass}
roads:
  high-street: {class: street, through: [[0, 48], [192, 48]]}
blocks:
  shops: {along: high-street, side: left, fill: {shop: 4, cafe: 1, pub: 1, townhouse: 2}}
  homes: {along: high-street, side: right, fill: {terrace: 3, cottage: 1, house: 1}}
areas:
  gardens: {outline: [[0, 0], [192, 0], [192, 92], [0, 92]]}
props:
  lamps: {use: street/lamp, along: high-street, every: 24, side: both, loose: true}
  trees: {use: [nature/oak, nature/birch], in: gardens, spacing: 13, avoid: [roads, buildings]}
spawns:
  player: {along: high-street, at: 20, lane: 1}
