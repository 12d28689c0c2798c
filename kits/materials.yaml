# The standard palette: warm, chalky walls under darker roofs, with a few strong colours for accents.
# A project overrides any entry by defining a material of the same name in a kit of its own.
# `detailed` is the pattern that a material shows in a project with `look: detailed`.
kit: materials
materials:
  # Walls
  brick: {color: "#b9634a", detailed: brick}
  brick-dark: {color: "#8a4a3c", detailed: brick}
  brick-yellow: {color: "#d6b078", detailed: brick}
  brick-maroon: {color: "#853238", detailed: brick}
  brick-navy: {color: "#2e426b", detailed: brick}
  brick-teal: {color: "#35918f", detailed: brick}
  brownstone: {color: "#96705a", detailed: ashlar}
  cream: {color: "#efe0bf", detailed: plaster}
  plaster: {color: "#e9e4d8", detailed: plaster}
  ochre: {color: "#e3b562", detailed: plaster}
  peach: {color: "#eab493", detailed: plaster}
  rose: {color: "#d99a94", detailed: plaster}
  sage: {color: "#a9bd9a", detailed: plaster}
  mint: {color: "#b4d8c4", detailed: plaster}
  sky: {color: "#a5c4d8", detailed: plaster}
  lilac: {color: "#b5a8c8", detailed: plaster}
  sandstone: {color: "#d9c39a", detailed: ashlar}
  limestone: {color: "#dcd6c4", detailed: ashlar}
  marble: {color: "#f1eee6"}
  stone: {color: "#a9a59b", detailed: rubble}
  granite: {color: "#7d7e84", detailed: ashlar}
  concrete: {color: "#bcbab3", detailed: concrete-panels}
  concrete-dark: {color: "#8b8c8c", detailed: concrete-panels}
  cladding: {color: "#8fa1ad", detailed: corrugated-metal}
  trim: {color: "#f6f3ea"}

  # Roofs
  slate: {color: "#586274", detailed: slates}
  terracotta: {color: "#c8683f", detailed: roof-tiles}
  tile: {color: "#a8503c", detailed: roof-tiles}
  shingle: {color: "#74625a", detailed: shingles}
  earthenware: {color: "#c8683f"}
  thatch: {color: "#c4a262", detailed: shingles}
  copper: {color: "#68ab98", detailed: corrugated-metal}
  lead: {color: "#7f8896", detailed: corrugated-metal}
  zinc: {color: "#a2acb4", detailed: corrugated-metal}
  felt: {color: "#6c7078", detailed: asphalt}

  # Glass
  glass: {color: "#6b9bbd", surface: glass}
  glass-dark: {color: "#3c556e", surface: glass}
  glass-green: {color: "#74b0ab", surface: glass}
  glass-bronze: {color: "#8d7a62", surface: glass}
  glass-pale: {color: "#b4d6e4", surface: glass}

  # Metals
  metal: {color: "#98a0a8"}
  steel: {color: "#7c8794"}
  iron: {color: "#3b4049"}
  aluminium: {color: "#c6ccd2"}
  chrome: {color: "#dfe4e8"}
  brass: {color: "#c9a04a"}
  gold: {color: "#e8bd4a"}
  bronze: {color: "#8c6a40"}
  rust: {color: "#9c5a38", detailed: corrugated-metal}

  # Wood and cloth
  wood: {color: "#a97c50", detailed: planks}
  wood-dark: {color: "#67472f"}
  wood-pale: {color: "#d4b483", detailed: planks}
  timber: {color: "#7f5c3e", detailed: planks}
  bark: {color: "#6f5340"}
  birch: {color: "#e2ddd0"}
  straw: {color: "#c4a262"}
  canvas: {color: "#ece3cd"}
  rubber: {color: "#2b2d32"}

  # Paint
  white: {color: "#f5f5f1"}
  grey: {color: "#92969c"}
  charcoal: {color: "#42464e"}
  black: {color: "#202227"}
  red: {color: "#cf4438"}
  maroon: {color: "#853238"}
  orange: {color: "#e9873a"}
  yellow: {color: "#f1c644"}
  green: {color: "#4a9a62"}
  forest: {color: "#2f614a"}
  teal: {color: "#35918f"}
  blue: {color: "#427cc0"}
  navy: {color: "#2e426b"}
  purple: {color: "#7d5ca6"}
  pink: {color: "#e88fa8"}
  brown: {color: "#7a543a"}

  # Plants
  foliage: {color: "#5f9f4c"}
  foliage-dark: {color: "#3c7748"}
  foliage-light: {color: "#93bf58"}
  foliage-autumn: {color: "#d68b38"}
  foliage-red: {color: "#c8683f"}
  hedge: {color: "#4a8646"}
  blossom: {color: "#f0bccb"}

  # Soft ground
  grass: {color: "#80ad5a", surface: loose, detailed: grass, cover: tufts}
  grass-dry: {color: "#b3b46a", surface: loose, detailed: grass, cover: tufts}
  lawn: {color: "#6fae55", surface: loose, detailed: grass}
  moss: {color: "#63854c", surface: loose, detailed: grass, cover: tufts}
  sand: {color: "#e3cf9b", surface: loose, detailed: sand, cover: pebbles}
  dirt: {color: "#99774f", surface: loose, detailed: sand, cover: pebbles}
  mud: {color: "#6b533b", surface: loose, detailed: sand}
  clay: {color: "#bf7a50", surface: loose, detailed: sand, cover: pebbles}
  gravel: {color: "#aaa497", surface: loose, detailed: asphalt, cover: pebbles}
  snow: {color: "#f2f6fa", surface: loose, detailed: sand}

  # Hard ground
  rock: {color: "#8b8780", detailed: rock, cover: pebbles}
  rock-red: {color: "#b06a48", detailed: rock, cover: pebbles}
  basalt: {color: "#47454b", detailed: rock}
  ice: {color: "#c6e2ee"}
  asphalt: {color: "#51555d", detailed: asphalt}
  pavement: {color: "#c2beb4", detailed: paving}
  kerb: {color: "#d8d5cc", detailed: paving}
  cobble: {color: "#958d82", detailed: cobbles}
  marking: {color: "#f2f0e6"}
  marking-yellow: {color: "#edc54a"}

  # Liquids
  water: {color: "#4a94bd", surface: water}
  pool: {color: "#62c4dc", surface: water}
  lava: {color: "#ff6420", surface: emissive}

  # Lamps
  lamp: {color: "#ffe2a6", surface: emissive}
  lamp-white: {color: "#f4f8ff", surface: emissive}
  lamp-red: {color: "#ff4034", surface: emissive}
  lamp-amber: {color: "#ffae30", surface: emissive}
  lamp-green: {color: "#4ce080", surface: emissive}
  neon-blue: {color: "#48c8ff", surface: emissive}
  neon-pink: {color: "#ff58b0", surface: emissive}
