# A bot gets round a wall that its navmesh lacks, though it is knocked back and disconnected on the way.
creatures: none
for: 2m

party:
  - { name: Brann, class: warrior, level: 5, at: start }

obstacles:
  - { at: { from: start, toward: graveyard, yards: 12 }, width: 10 }

events:
  - { do: send, to: graveyard }
  - { when: 1s, do: knock-back, facing: west }
  - { when: 5s, do: disconnect }

expect:
  - { that: online, is: false, when: by 6s }
  - { that: near, place: graveyard, yards: 2, when: by 100s }
  - { that: online }
