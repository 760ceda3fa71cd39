// The records that `auteur learn` learns from.
#pragma once
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace auteur {

/// One stay of one player.
struct HabitRecord {
  std::string player, area;
  double start = 0, end = 0;
  double speed = 0;           ///< m/s.
  double far_share = 0;       ///< Of all kinds together.
  std::vector<double> looks;  ///< At near objects, for each of the table's kinds.
  std::vector<double> play;   ///< For each of its statistics.
};

struct RecordTable {
  std::vector<std::string> kinds, statistics;
  std::vector<HabitRecord> records;  ///< In the order of the files, and within one of time.
  std::vector<std::string> notes{};  ///< One for each column that never varies, which may be a fault in the logging.
};

/// Columns go by name, and one that a file lacks is 0 there. Throws InputError.
RecordTable read_record_table(std::span<const std::filesystem::path> paths, std::span<const std::string> ignored = {},
                              const std::string& encoding = {});

}  // namespace auteur
