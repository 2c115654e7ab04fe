# Three bots grind among the world's own creatures. One is killed, runs back and carries on.
worldSeed: 1
for: 8m

party:
  - { name: Cerin, class: priest, activity: grind }
  - { count: 2, activity: grind }

events:
  - { when: 1m, do: kill, who: Cerin }

expect:
  - { that: did, who: Cerin, deed: reclaimed, when: by 4m }
  - { that: kills, atLeast: 8 }
  - { that: level, atLeast: 2 }
  - { that: stalled, is: 0 }
