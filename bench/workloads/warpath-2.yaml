system: warpath-2
title: Rangers with a burst laser, against a section
armoury: true
attackers:
  - { unit: Rangers Team, weapons: { Laser rifle: 4, Burst laser: 1 } }
targets: [Grunts Section]
