// Made-up records with known clusters, for testing and timing `auteur learn`.
#pragma once
#include <fmt/format.h>

#include "geometry/random.hpp"
#include "learning/record_table.hpp"

namespace auteur {

/// Player p is of kind p % 3, has five stays in each area, and looks about as that cluster of fights does in Burelli
/// 2012, table 8.2. The first two statistics tell of the kind, through noise; the others are noise alone.
inline RecordTable planted_records(int players, int areas, int statistics) {
  constexpr int stays = 5, seconds = 10;
  constexpr std::array avatar{0.674, 0.676, 0.250}, enemy{0.095, 0.478, 0.069}, speed{3.283, 5.293, 5.927};
  RecordTable table{.kinds = {"avatar", "enemy"}};
  for (int i = 0; i < statistics; ++i) table.statistics.push_back(fmt::format("count{}", i));
  Random random;
  const auto noise = [&](double size) { return size * (random.uniform() + random.uniform() - 1); };
  for (int player = 0; player < players; ++player) {
    const int kind = player % 3;
    for (int stay = 0; stay < stays * areas; ++stay) {
      HabitRecord record{.player = fmt::format("player{}", player),
                         .area = fmt::format("area{}", stay % areas),
                         .start = 1.0 * stay * seconds,
                         .end = (stay + 1.0) * seconds,
                         .speed = speed.at(kind) + noise(0.6),
                         .far_share = 0.03 + noise(0.02),
                         .looks = {avatar.at(kind) + noise(0.1), enemy.at(kind) + noise(0.06)}};
      for (int i = 0; i < statistics; ++i) record.play.push_back((i < 2 && i == kind ? 9 : 5) + noise(4));
      table.records.push_back(record);
    }
  }
  return table;
}

}  // namespace auteur
