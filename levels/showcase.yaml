# Every building, prop and road class of the library, once. A test fails when one is missing.
level: showcase
terrain: {size: [416, 736], material: grass}
roads:
  lane: {class: lane, through: [[0, 50], [416, 50]]}
  street: {class: street, through: [[0, 115], [416, 115]]}
  avenue: {class: avenue, through: [[0, 185], [416, 185]]}
  highway: {class: highway, through: [[0, 260], [416, 260]]}
  path: {class: path, through: [[0, 370], [416, 370]]}
  dirt: {class: dirt, through: [[0, 545], [416, 545]]}
  rail: {class: rail, through: [[0, 565], [416, 565]]}
  runway: {class: runway, through: [[0, 605], [416, 605]]}
  motorway: {class: motorway, through: [[0, 695], [200, 695], [416, 695]]}
  slip: {class: slip, through: [[200, 695], [416, 725]]}
place:
  # Home
  apartments: {use: apartments, along: lane, at: 16, side: left}
  bungalow: {use: bungalow, along: lane, at: 35, side: left}
  cabin: {use: cabin, along: lane, at: 50, side: left}
  cottage: {use: cottage, along: lane, at: 63, side: left}
  house: {use: house, along: lane, at: 77, side: left}
  tenement: {use: tenement, along: lane, at: 92, side: left}
  terrace: {use: terrace, along: lane, at: 106, side: left}
  tower-block: {use: tower-block, along: lane, at: 125, side: left}
  townhouse: {use: townhouse, along: lane, at: 142, side: left}
  villa: {use: villa, along: lane, at: 159, side: left}
  city-house: {use: city-house, along: lane, at: 340, side: left}
  city-block: {use: city-block, along: lane, at: 360, side: left}
  city-tower: {use: city-tower, along: lane, at: 385, side: left}
  # Shop, leisure
  cafe: {use: cafe, along: street, at: 12, side: left}
  department-store: {use: department-store, along: street, at: 33, side: left}
  diner: {use: diner, along: street, at: 57, side: left}
  market-hall: {use: market-hall, along: street, at: 79, side: left}
  shop: {use: shop, along: street, at: 97, side: left}
  supermarket: {use: supermarket, along: street, at: 119, side: left}
  cinema: {use: cinema, along: street, at: 145, side: left}
  fairground: {use: fairground, along: street, at: 171, side: left}
  hotel: {use: hotel, along: street, at: 201, side: left}
  lido: {use: lido, along: street, at: 229, side: left}
  park: {use: park, along: street, at: 258, side: left}
  pub: {use: pub, along: street, at: 281, side: left}
  # Civic, office
  church: {use: church, along: avenue, at: 16, side: left}
  fire-station: {use: fire-station, along: avenue, at: 39, side: left}
  hospital: {use: hospital, along: avenue, at: 69, side: left}
  museum: {use: museum, along: avenue, at: 105, side: left}
  police-station: {use: police-station, along: avenue, at: 136, side: left}
  school: {use: school, along: avenue, at: 165, side: left}
  town-hall: {use: town-hall, along: avenue, at: 197, side: left}
  bank: {use: bank, along: avenue, at: 223, side: left}
  laboratory: {use: laboratory, along: avenue, at: 250, side: left}
  office: {use: office, along: avenue, at: 278, side: left}
  skyscraper: {use: skyscraper, along: avenue, at: 305, side: left}
  # Industry, utility, transport
  factory: {use: factory, along: highway, at: 24, side: left}
  farm: {use: farm, along: highway, at: 59, side: left}
  power-station: {use: power-station, along: highway, at: 101, side: left}
  refinery: {use: refinery, along: highway, at: 145, side: left}
  warehouse: {use: warehouse, along: highway, at: 180, side: left}
  workshop: {use: workshop, along: highway, at: 205, side: left}
  water-tower: {use: water-tower, along: highway, at: 220, side: left}
  airfield: {use: airfield, along: highway, at: 245, side: left}
  car-park: {use: car-park, along: highway, at: 279, side: left}
  petrol-station: {use: petrol-station, along: highway, at: 307, side: left}
  railway-station: {use: railway-station, along: highway, at: 340, side: left}
  wharf: {use: wharf, along: highway, at: 379, side: left}
  # Landmark
  castle: {use: castle, along: path, at: 24, side: left}
  lighthouse: {use: lighthouse, along: path, at: 52, side: left}
  stadium: {use: stadium, along: path, at: 108, side: left}
  television-tower: {use: television-tower, along: path, at: 167, side: left}
  windmill: {use: windmill, along: path, at: 189, side: left}
  pagoda: {use: pagoda, along: path, at: 212, side: left}
  inn: {use: inn, along: path, at: 234, side: left}
  flatiron: {use: flatiron, along: path, at: 258, side: left}
  # The street kit
  street-awning: {use: street/awning, at: [12, 405]}
  street-canopy: {use: street/canopy, at: [26, 405]}
  street-balcony: {use: street/balcony, at: [40, 405]}
  street-panel-balcony: {use: street/panel-balcony, at: [54, 405]}
  street-bay-window: {use: street/bay-window, at: [68, 405]}
  street-porch: {use: street/porch, at: [82, 405]}
  street-veranda: {use: street/veranda, at: [96, 405]}
  street-cornice: {use: street/cornice, at: [110, 405]}
  street-window-box: {use: street/window-box, at: [124, 405]}
  street-wall-lamp: {use: street/wall-lamp, at: [138, 405]}
  street-lamp: {use: street/lamp, at: [152, 405]}
  street-lantern: {use: street/lantern, at: [166, 405]}
  street-traffic-light: {use: street/traffic-light, at: [180, 405]}
  street-stop-sign: {use: street/stop-sign, at: [194, 405]}
  street-bench: {use: street/bench, at: [208, 405]}
  street-bin: {use: street/bin, at: [222, 405]}
  street-hydrant: {use: street/hydrant, at: [236, 405]}
  street-bollard: {use: street/bollard, at: [250, 405]}
  street-post-box: {use: street/post-box, at: [264, 405]}
  street-phone-box: {use: street/phone-box, at: [278, 405]}
  street-bus-stop: {use: street/bus-stop, at: [292, 405]}
  street-cafe-table: {use: street/cafe-table, at: [306, 405]}
  street-planter: {use: street/planter, at: [320, 405]}
  street-picket-fence: {use: street/picket-fence, at: [334, 405]}
  street-traffic-cone: {use: street/traffic-cone, at: [348, 405]}
  street-barrier: {use: street/barrier, at: [362, 405]}
  # The nature kit
  nature-oak: {use: nature/oak, at: [12, 415]}
  nature-maple: {use: nature/maple, at: [34, 415]}
  nature-cherry: {use: nature/cherry, at: [56, 415]}
  nature-birch: {use: nature/birch, at: [78, 415]}
  nature-poplar: {use: nature/poplar, at: [100, 415]}
  nature-pine: {use: nature/pine, at: [122, 415]}
  nature-palm: {use: nature/palm, at: [144, 415]}
  nature-fern: {use: nature/fern, at: [166, 415]}
  nature-cactus: {use: nature/cactus, at: [188, 415]}
  nature-bush: {use: nature/bush, at: [210, 415]}
  nature-hedge: {use: nature/hedge, at: [232, 415]}
  nature-flowers: {use: nature/flowers, at: [254, 415]}
  nature-rock: {use: nature/rock, at: [276, 415]}
  nature-log: {use: nature/log, at: [298, 415]}
  # The roof kit
  roof-chimney: {use: roof/chimney, at: [12, 425]}
  roof-dormer: {use: roof/dormer, at: [34, 425]}
  roof-plant: {use: roof/plant, at: [56, 425]}
  roof-vent: {use: roof/vent, at: [78, 425]}
  roof-water-tank: {use: roof/water-tank, at: [100, 425]}
  roof-stair-house: {use: roof/stair-house, at: [122, 425]}
  roof-skylight: {use: roof/skylight, at: [144, 425]}
  roof-solar-panels: {use: roof/solar-panels, at: [166, 425]}
  roof-aerial: {use: roof/aerial, at: [188, 425]}
  roof-dish: {use: roof/dish, at: [210, 425]}
  roof-cupola: {use: roof/cupola, at: [232, 425]}
  roof-helipad: {use: roof/helipad, at: [254, 425]}
  roof-cross: {use: roof/cross, at: [276, 425]}
  roof-battlements: {use: roof/battlements, at: [298, 425]}
  roof-merlons: {use: roof/merlons, at: [320, 425]}
  # The downtown kit
  downtown-billboard: {use: downtown/billboard, at: [12, 435]}
  downtown-neon-sign: {use: downtown/neon-sign, at: [34, 435]}
  downtown-marquee: {use: downtown/marquee, at: [56, 435]}
  downtown-fire-escape: {use: downtown/fire-escape, at: [78, 435]}
  downtown-pilaster: {use: downtown/pilaster, at: [100, 435]}
  downtown-air-conditioner: {use: downtown/air-conditioner, at: [122, 435]}
  downtown-mast: {use: downtown/mast, at: [144, 435]}
  downtown-kiosk: {use: downtown/kiosk, at: [166, 435]}
  downtown-market-stall: {use: downtown/market-stall, at: [188, 435]}
  downtown-metro-entrance: {use: downtown/metro-entrance, at: [210, 435]}
  downtown-dumpster: {use: downtown/dumpster, at: [232, 435]}
  # The vehicles kit
  vehicles-sedan: {use: vehicles/sedan, at: [12, 445]}
  vehicles-van: {use: vehicles/van, at: [34, 445]}
  vehicles-truck: {use: vehicles/truck, at: [56, 445]}
  vehicles-bus: {use: vehicles/bus, at: [78, 445]}
  vehicles-motorbike: {use: vehicles/motorbike, at: [100, 445]}
  vehicles-hovership: {use: vehicles/hovership, at: [122, 445]}
  vehicles-person: {use: vehicles/person, at: [144, 445]}
  vehicles-police: {use: vehicles/police, at: [166, 445]}
  vehicles-ambulance: {use: vehicles/ambulance, at: [188, 445]}
  vehicles-fire-engine: {use: vehicles/fire-engine, at: [210, 445]}
  vehicles-lorry: {use: vehicles/lorry, at: [232, 445]}
  vehicles-trailer: {use: vehicles/trailer, at: [254, 445]}
  vehicles-train: {use: vehicles/train, at: [276, 452]}
  vehicles-bicycle: {use: vehicles/bicycle, at: [298, 445]}
  vehicles-dog: {use: vehicles/dog, at: [320, 445]}
  # The civic kit
  civic-flag: {use: civic/flag, at: [12, 475]}
  civic-column: {use: civic/column, at: [34, 475]}
  civic-portico: {use: civic/portico, at: [56, 475]}
  civic-clock: {use: civic/clock, at: [78, 475]}
  civic-fountain: {use: civic/fountain, at: [100, 475]}
  civic-statue: {use: civic/statue, at: [122, 475]}
  civic-obelisk: {use: civic/obelisk, at: [144, 475]}
  civic-bandstand: {use: civic/bandstand, at: [166, 475]}
  civic-railings: {use: civic/railings, at: [188, 475]}
  civic-swings: {use: civic/swings, at: [210, 475]}
  civic-slide: {use: civic/slide, at: [232, 475]}
  civic-goal: {use: civic/goal, at: [254, 475]}
  civic-turret: {use: civic/turret, at: [276, 475]}
  civic-big-wheel: {use: civic/big-wheel, at: [298, 475]}
  civic-gondola: {use: civic/gondola, at: [320, 475]}
  civic-stadium-ribs: {use: civic/stadium-ribs, at: [342, 475]}
  civic-balusters: {use: civic/balusters, at: [364, 475]}
  # The racing kit
  racing-garage: {use: racing/garage, at: [12, 660]}
  racing-grandstand: {use: racing/grandstand, at: [42, 660]}
  racing-tower: {use: racing/tower, at: [72, 660]}
  racing-hoarding: {use: racing/hoarding, at: [92, 660]}
  racing-marker: {use: racing/marker, at: [106, 660]}
  racing-marshal-post: {use: racing/marshal-post, at: [116, 660]}
  racing-tyre-stack: {use: racing/tyre-stack, at: [126, 660]}
  racing-podium: {use: racing/podium, at: [136, 660]}
  # The compound kit
  compound-crane: {use: compound/crane, at: [12, 511]}
  compound-lattice: {use: compound/lattice, at: [28, 511]}
  compound-container: {use: compound/container, at: [44, 511]}
  compound-crate: {use: compound/crate, at: [60, 511]}
  compound-pallet: {use: compound/pallet, at: [76, 511]}
  compound-barrel: {use: compound/barrel, at: [92, 511]}
  compound-hay-bale: {use: compound/hay-bale, at: [108, 511]}
  compound-tank: {use: compound/tank, at: [124, 511]}
  compound-silo: {use: compound/silo, at: [140, 511]}
  compound-ladder: {use: compound/ladder, at: [156, 511]}
  compound-smokestack: {use: compound/smokestack, at: [172, 511]}
  compound-pipeline: {use: compound/pipeline, at: [188, 511]}
  compound-fence: {use: compound/fence, at: [204, 511]}
  compound-gate: {use: compound/gate, at: [220, 511]}
  compound-floodlight: {use: compound/floodlight, at: [236, 511]}
  compound-watchtower: {use: compound/watchtower, at: [252, 511]}
  compound-fuel-pump: {use: compound/fuel-pump, at: [268, 511]}
  compound-cooling-tower: {use: compound/cooling-tower, at: [284, 511]}
  compound-transformer: {use: compound/transformer, at: [300, 511]}
  compound-gantry: {use: compound/gantry, at: [316, 511]}
  compound-track: {use: compound/track, at: [332, 511]}
  compound-sails: {use: compound/sails, at: [348, 511]}
  # The furniture kit
  furniture-pendant: {use: furniture/pendant, at: [12, 392]}
  furniture-strip-light: {use: furniture/strip-light, at: [18, 392]}
  furniture-floor-lamp: {use: furniture/floor-lamp, at: [24, 392]}
  furniture-chair: {use: furniture/chair, at: [30, 392]}
  furniture-stool: {use: furniture/stool, at: [36, 392]}
  furniture-sofa: {use: furniture/sofa, at: [42, 392]}
  furniture-armchair: {use: furniture/armchair, at: [48, 392]}
  furniture-coffee-table: {use: furniture/coffee-table, at: [54, 392]}
  furniture-rug: {use: furniture/rug, at: [60, 392]}
  furniture-lounge: {use: furniture/lounge, at: [66, 392]}
  furniture-dining-table: {use: furniture/dining-table, at: [72, 392]}
  furniture-table-for-two: {use: furniture/table-for-two, at: [78, 392]}
  furniture-pub-table: {use: furniture/pub-table, at: [84, 392]}
  furniture-booth: {use: furniture/booth, at: [90, 392]}
  furniture-sideboard: {use: furniture/sideboard, at: [96, 392]}
  furniture-wardrobe: {use: furniture/wardrobe, at: [102, 392]}
  furniture-shelf-load: {use: furniture/shelf-load, at: [108, 392]}
  furniture-bookcase: {use: furniture/bookcase, at: [114, 392]}
  furniture-shop-shelves: {use: furniture/shop-shelves, at: [120, 392]}
  furniture-dresser: {use: furniture/dresser, at: [126, 392]}
  furniture-racking: {use: furniture/racking, at: [132, 392]}
  furniture-cartons: {use: furniture/cartons, at: [138, 392]}
  furniture-filing-cabinet: {use: furniture/filing-cabinet, at: [144, 392]}
  furniture-bed: {use: furniture/bed, at: [150, 392]}
  furniture-fireplace: {use: furniture/fireplace, at: [156, 392]}
  furniture-kitchen-units: {use: furniture/kitchen-units, at: [162, 392]}
  furniture-fridge: {use: furniture/fridge, at: [168, 392]}
  furniture-bath: {use: furniture/bath, at: [174, 392]}
  furniture-basin: {use: furniture/basin, at: [180, 392]}
  furniture-toilet: {use: furniture/toilet, at: [186, 392]}
  furniture-pot-plant: {use: furniture/pot-plant, at: [192, 392]}
  furniture-painting: {use: furniture/painting, at: [198, 392]}
  furniture-desk: {use: furniture/desk, at: [204, 392]}
  furniture-desk-pair: {use: furniture/desk-pair, at: [210, 392]}
  furniture-whiteboard: {use: furniture/whiteboard, at: [216, 392]}
  furniture-timetable: {use: furniture/timetable, at: [222, 392]}
  furniture-workbench: {use: furniture/workbench, at: [228, 392]}
  furniture-counter: {use: furniture/counter, at: [234, 392]}
  furniture-shop-counter: {use: furniture/shop-counter, at: [240, 392]}
  furniture-display-table: {use: furniture/display-table, at: [246, 392]}
  furniture-bar-counter: {use: furniture/bar-counter, at: [252, 392]}
  furniture-reception-desk: {use: furniture/reception-desk, at: [258, 392]}
  furniture-ticket-window: {use: furniture/ticket-window, at: [264, 392]}
spawns:
  player: {along: street, at: 10, lane: 1}
