terrain:
  origin: [-160, -192]
  size: [448, 384]
  step: 4
circuit:
  bank: {auto: 8}
  walls: 1
  route:
    grid: {at: [-40, -70], straight: true}
    line: {at: [-40, 10], straight: true}
    brake: {at: [-40, 60]}
    bowl: {at: [50, 130]}
    back: {at: [150, 0]}
    home: {at: [50, -140]}
  start: {at: line, gantry: true}
