# Placeholders for menus and pick-ups. To replace one, give it a `file`: its name in the game stays the same.
sound: click
synth: click
---
sound: coin
synth: coin
loudness: -18
---
sound: countdown
synth: {cue: beep, frequency: 660}
loudness: -18
---
sound: start
synth: {cue: beep, frequency: 1320, length: 0.6, release: 0.3}
loudness: -18
---
sound: finish
synth:
  wave: square
  frequency: [523, 659, 784, 1047, 1047, 1047]   # a major arpeggio that holds its top note
  steps: true
  length: 0.9
  release: 0.35
low_pass: 5000
loudness: -18
