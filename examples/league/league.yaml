# The league, its players and their scores are invented.
title: Tuesday Trios
handicap: { base: 210, percent: 90 }
points: { game: 1, total: 1 }
players:
  Odile Marsh: { team: Herons, average: 179, aliases: [Odile] }
  Mike Roe: { team: Otters, aliases: [Mike] }
  Mike Day: { team: Badgers, aliases: [Mike] }
  Gil Stone: { average: 150 } # a substitute
