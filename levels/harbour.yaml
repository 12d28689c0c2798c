# A town on a bay, under two hills, with a bridge over the river between its halves.
level: harbour
seed: 3
navigation: {unreachable: [castle]}   # its gate is shut
terrain:
  size: [576, 448]
  water: -2
  horizon: 1800
  noise: {height: 1.2, size: 120}
  features:
    bay: {shape: basin, at: [270, 474], radius: 262, depth: 26}
    castle-hill: {shape: hill, at: [120, 50], radius: 140, height: 34, rugged: 0.4}
    mill-hill: {shape: hill, at: [490, 40], radius: 130, height: 24, rugged: 0.6}
    river: {shape: river, through: [[310, 0], [335, 90], [315, 190], [325, 330]], width: 26, depth: 4}
pads:
  quay: {outline: [[128, 280], [176, 270], [284, 256], [288, 294], [180, 308], [136, 318]], edge: quay, height: 0}
  pier: {through: [[200, 304], [206, 352]], width: 5, edge: piles, height: 0}
points:
  west: [70, 290]
  quay: {at: [175, 268], control: lights}
  bank: [272, 256]
  far-bank: [368, 256]
  circus: {at: [440, 268], control: roundabout}
  east: [530, 300]
  gate: [78, 205]
  market: {at: [175, 188], control: lights}
  corner: [268, 180]
  green: [432, 180]
  top: [520, 200]
roads:                                    # a shared point is a junction
  quayside: {through: [west, quay, bank], shoulder: 2.4}
  bridge: {through: [bank, far-bank], bridge: suspension}
  promenade: {through: [far-bank, circus, east]}
  high-street: {through: [west, gate, market, corner, bank], shoulder: 2.4}
  market-street: {through: [quay, market]}
  castle-road: {class: lane, through: [market, [185, 130], [215, 85], [185, 50]], smooth: true, max_slope: 20%}
  crescent: {class: lane, through: [circus, green, top, east]}
  mill-lane: {class: dirt, through: [green, [425, 125], [455, 85]], smooth: true, max_slope: 20%}
blocks:
  centre:
    along: [high-street, market-street]
    fill: &town {shop: 5, townhouse: 4, tenement: 2, cafe: 1, pub: 1, apartments: 1}
    tier: {int: [1, 2]}
  seafront: {along: quayside, side: left, fill: *town}
  suburb: {along: [promenade, crescent], fill: {terrace: 4, house: 2, cottage: 2}}
  hillside: {along: castle-road, fill: {cottage: 2, house: 1}, chance: 0.7}
place:                                    # these displace the lots that they stand on
  town-hall: {use: town-hall, along: high-street, at: 232, side: left}
  church: {use: church, along: high-street, at: 140, side: left}
  market: {use: market-hall, along: market-street, at: 42}
  docks: {use: wharf, along: quayside, at: 178, offset: 3}
  castle: {use: castle, at: [120, 52], turn: 20}
  mill: {use: windmill, at: [486, 52], turn: -20}
  light: {use: lighthouse, at: [476, 388], turn: -60}
parking:
  kerbs: {along: [quayside, high-street], chance: 0.3}
lines:
  promenade: {use: railing, through: [[137, 317], [180, 307], [196, 305]]}
  paddock: {use: fence, along: mill-lane, side: both, offset: 1.5}
props:
  lamps: {use: street/lamp, along: [quayside, promenade, high-street, market-street], side: both, loose: true}
  woods: {use: {nature/oak: 4, nature/maple: 1, nature/birch: 2}, spacing: 10, clumps: 70, above: -0.8, below: 14, avoid: [roads, buildings, water], scale: {range: [0.8, 1.3]}}
  pines: {use: nature/pine, spacing: 9, clumps: 50, above: 10, avoid: [roads, buildings], scale: {range: [0.8, 1.4]}}
  palms: {use: nature/palm, along: quayside, every: 14, offset: 5, to: 150}
  cargo: {use: [compound/crate, compound/barrel, compound/pallet], in: quay, spacing: 9, chance: 0.3, avoid: [roads, buildings]}
markers:
  square: {at: town-hall.entrance, kind: place}
spawns:
  player: {along: quayside, at: 130, lane: 1}
