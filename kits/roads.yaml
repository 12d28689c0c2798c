# Road classes. A project overrides one, or adds its own, in the `roads` of any kit.
# Widths are in metres and speeds in metres a second: 14 is about 50 km/h.
kit: roads
roads:
  path: {traffic: foot, lanes: 1, lane_width: 2.2, material: sand, speed: 1.4, max_slope: 25%}
  dirt: {lanes: 2, lane_width: 2.2, material: dirt, speed: 8, max_slope: 20%}
  lane: {lanes: 2, lane_width: 2.5, pavement: 1.4, speed: 8, max_slope: 16%}
  street:
    lane_width: 3.2
    shoulder: 0.3
    pavement: 2.2
    speed: 14
    max_slope: 10%
    lines: {centre: dashed, lane: dashed, edge: solid}
    crossings: true
  avenue:
    lanes: 4
    lane_width: 3.3
    shoulder: 0.4
    pavement: 3.2
    speed: 17
    max_slope: 8%
    lines: {centre: double, lane: dashed, edge: solid, centre_material: marking-yellow}
    crossings: true
  highway:
    lanes: 4
    lane_width: 3.7
    shoulder: 1.6
    speed: 30
    max_slope: 6%
    lines: {centre: double, lane: dashed, edge: solid, dash: 6}
  motorway:
    lanes: 4
    lane_width: 3.7
    shoulder: 2.4
    median: 2.6
    barrier: true
    speed: 33
    max_slope: 6%
    lines: {lane: dashed, edge: solid, dash: 5, width: 0.2}
  slip:
    slip: true
    lanes: 1
    lane_width: 4
    shoulder: 1.2
    speed: 18
    max_slope: 9%
    lines: {centre: solid, lane: dashed, edge: solid, width: 0.2}
  rail: {traffic: rail, lanes: 1, lane_width: 4, material: gravel, speed: 25, max_slope: 4%}
  runway:
    traffic: air
    lanes: 1
    lane_width: 27
    shoulder: 1.5
    speed: 70
    max_slope: 2%
    lines: {centre: dashed, edge: solid, dash: 15, width: 0.7}
