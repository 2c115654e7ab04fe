# A mage with no mana drinks, though the realm refuses its first sip, and then hunts.
creatures: none
for: 2m

party:
  - name: Alda
    class: mage
    level: 3
    mana: 5%
    bags: [{ item: Plain water, count: 3 }]
    activity: grind

enemies:
  - { name: prey, creature: grazer 2, at: { from: Alda, north: 20 } }

events:
  - { do: refuse-items }

expect:
  - { that: did, deed: item-refused }
  - { that: did, deed: used-item, item: Plain water, when: by 10s }
  - { that: did, deed: killed, target: prey }
  - { that: alive, when: always }
