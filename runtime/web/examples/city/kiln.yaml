look: detailed
ship: [building/house, building/shop, building/apartments]
