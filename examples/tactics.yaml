# For the level 15 dungeon of the generated world 1:
#
#   botsys doctor --tactics examples/tactics.yaml
#   botsys sim --bots 5 --activity dungeon --level 16 --tactics examples/tactics.yaml

- creature: Tarnby the Smouldering
  note: His underlings are weak, and he heals himself if he is left.
  killOrder: Tarnby the Smouldering
  interrupt: 42307

- creature: Pellwick the Sleepless
  note: His fire falls on one at a time.
  spread: { yards: 10 }
  interrupt: 42308

- creature: Kelderthwaite the Unquiet
  faceAway: yes
