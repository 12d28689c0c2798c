arena:
  size: [160, 120]
  teams:
    red: {spawns: [[-60, 0]]}
    blue: {spawns: [[60, 0]]}
