# Two teams and three zones. The highest is reached in two climbs, from either side.
level: foundry
navigation: true
arena:
  size: [260, 200]
  wall: 5
  plateaus:
    terrace: {at: [0, 0], size: [96, 60], height: 4, ramps: [east, west]}
    crown: {at: [0, 0], size: [32, 32], height: 9, ramps: [east, west]}
    north-dock: {at: [-30, -76], size: [44, 32], height: 5, ramps: [east, west]}
    south-dock: {at: [30, 76], size: [44, 32], height: 5, ramps: [east, west]}
    red-cover: {at: [-84, 40], size: [6, 26], height: 3.5}
    blue-cover: {at: [84, -40], size: [6, 26], height: 3.5}
  zones:
    crown: {at: [0, 0], radius: 12}
    north: {at: [-30, -76], radius: 11}
    south: {at: [30, 76], radius: 11}
  teams:
    red: {base: [-114, 0], spawns: [[-100, -18], [-98, -6], [-98, 6], [-100, 18]]}
    blue: {base: [114, 0], spawns: [[100, 18], [98, 6], [98, -6], [100, -18]]}
place:
  west-silo: {use: compound/silo, at: [-116, -86]}
  east-silo: {use: compound/silo, at: [116, 86]}
  west-tank: {use: compound/tank, at: [-112, 82]}
  east-tank: {use: compound/tank, at: [112, -82]}
  north-crane: {use: compound/crane, at: [60, -80], turn: 90}
  south-crane: {use: compound/crane, at: [-60, 80], turn: -90}
areas:
  north-yard: {at: [60, -58], size: [36, 40]}
  south-yard: {at: [-50, 56], size: [36, 36]}
props:
  containers: {use: compound/container, in: [north-yard, south-yard], spacing: 16, turn: {pick: [0, 90]}, avoid: [buildings]}
environment: {sky: "#1c2438", fog: {near: 150}, bloom: 0.8}
