# One loop for each speed, at one loudness. A game blends the two nearest to its RPM.
sound: hatchback
synth: engine
engine: [900, 2000, 3500, 6000]
rate: 22050
---
sound: horn
synth: horn
low_pass: 4000
loudness: -16
---
sound: siren
synth: siren
loop: true
loudness: -20
---
sound: skid
synth: {wave: triangle, frequency: 1150, chord: [1, 1.07, 1.52], noise: 45%, vibrato: {rate: 23, depth: 4%}}
loop: {length: 1}
high_pass: 500
loudness: -20
---
sound: crash
synth: impact
loudness: -16
---
sound: boost
synth: whoosh
loudness: -18
