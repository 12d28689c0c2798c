# yaml-language-server: $schema=../kiln.schema.json
level: village
terrain: {size: [128, 128], material: grass}
roads:
  high-street: {class: street, through: [[8, 64], [120, 64]]}
blocks:
  homes: {along: high-street, fill: {terrace: 3, cottage: 1}}      # these come with Kiln
place:
  baker: {use: bakery, along: high-street, at: 56, side: left}
props:
  lamps: {use: street/lamp, along: high-street, every: 24}
  trees: {use: nature/oak, in: terrain, spacing: 16}
navigation: true                                                   # where people can walk
spawns:
  player: {at: baker.entrance}
