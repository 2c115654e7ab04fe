# A human gets to a creature first. The bot leaves it to him, and takes another.
creatures: none
for: 2m

party:
  - { name: Brann, class: warrior, race: human, level: 3, activity: grind }

humans:
  - name: Hal
    class: mage
    race: gnome
    level: 3
    at: { from: first, east: 10 }
    steps:
      - { do: cast, spell: Ball of flame, target: first }
      - { do: whisper, to: Brann, text: That one is mine }
      - { do: attack, target: first }
      - { do: walk, to: start }
      - { do: say, text: Good hunting }
      - { do: wait, for: 10s }
      - { do: log-out }

enemies:
  - { name: first, creature: grazer 3, at: { from: start, toward: graveyard, yards: 35 } }
  - { name: second, creature: grazer 2, at: { from: start, south: 10 }, when: 10s }

expect:
  - { that: did, deed: attack-started, target: first, when: never }
  - { that: did, deed: killed, target: second }
  - { that: did, who: Hal, deed: killed, target: first }
  - { that: online, who: Hal, is: false }
