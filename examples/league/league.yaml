# The league, its players and their scores are invented.
title: Tuesday Trios
handicap: { base: 210, percent: 90 }
points: { game: 1, total: 1 }
players:
  Odile Marsh: { team: Herons, group: Women, average: 179, aliases: [Odile] }
  Bram Teller: { team: Herons, group: Men }
  Noor Haddad: { team: Herons, group: Women }
  Ines Duarte: { team: Otters, group: Women }
  Tomas Reyk: { team: Otters, group: Men }
  Mike Roe: { team: Otters, group: Men, aliases: [Mike] }
  Wren Abbot: { team: Badgers, group: Women }
  Kofi Mensah: { team: Badgers, group: Men }
  Mike Day: { team: Badgers, group: Men, aliases: [Mike] }
  Lena Voss: { team: Martens, group: Women }
  Ravi Nair: { team: Martens, group: Men }
  Joy Okafor: { team: Martens, group: Women }
  Hugo Brandt: { team: Foxes, group: Men }
  Mei Tanaka: { team: Foxes, group: Women }
  Sam Pryor: { team: Foxes, group: Men }
  Ada Quill: { team: Ravens, group: Women }
  Piet Smit: { team: Ravens, group: Men }
  Rosa Lind: { team: Ravens, group: Women }
  Theo Park: { team: Lynxes, group: Men }
  Zoë Amari: { team: Lynxes, group: Women }
  Cal Finch: { team: Lynxes, group: Men }
  Uma Desai: { team: Hares, group: Women }
  Finn Rowe: { team: Hares, group: Men }
  Vera Kos: { team: Hares, group: Women }
  Gil Stone: { average: 150 } # a substitute
schedule:
  2027-01-05: [[Herons, Otters], [Badgers, Martens], [Foxes, Ravens], [Lynxes, Hares]]
  2027-01-12: [[Herons, Badgers], [Otters, Martens], [Foxes, Lynxes], [Ravens, Hares]]
  2027-01-19: [[Lynxes, Ravens], [Hares, Foxes], [Otters, Badgers], [Herons, Martens]]
  2027-01-26: [[Martens, Hares], [Lynxes, Badgers], [Foxes, Herons], [Ravens, Otters]]
  2027-02-02: [[Foxes, Martens], [Ravens, Herons], [Hares, Badgers], [Otters, Lynxes]]
  2027-02-09: [[Herons, Lynxes], [Hares, Otters], [Martens, Ravens], [Badgers, Foxes]]
  2027-02-16: [[Otters, Foxes], [Martens, Lynxes], [Hares, Herons], [Badgers, Ravens]]
  2027-02-23: position
  2027-03-02: [[Badgers, Martens], [Ravens, Foxes], [Lynxes, Hares], [Otters, Herons]]
  2027-03-09: [[Hares, Ravens], [Herons, Badgers], [Martens, Otters], [Lynxes, Foxes]]
  2027-03-16: [[Badgers, Otters], [Foxes, Hares], [Ravens, Lynxes], [Martens, Herons]]
  2027-03-23: position
splits: [2027-03-02]
