terrain:
  size: [256, 192]
