// From records to a model, and what was found on the way (Burelli 2012, section 8.1).
#pragma once
#include "learning/anova.hpp"
#include "learning/clusters.hpp"
#include "learning/record_table.hpp"
#include "learning/selection.hpp"

namespace auteur {

struct LearnSettings {
  double shortest = HabitModel{}.shortest_stay;  ///< s.
  double reach = HabitModel{}.reach;             ///< m. Passed on to the model.
  std::uint64_t seed = 0;
};

struct AreaStudy {
  std::vector<std::size_t> records;  ///< Indices into the record table, one for each point.
  std::vector<Features> points;
  Clustering clustering;
  std::vector<std::optional<Anova>> anovas;  ///< One for each statistic.
  Selection selection;
  std::size_t players = 0;
  double accuracy = 0, baseline = 0;  ///< Means over held-out players.
  bool better = false;                ///< Whether the one exceeds the other by more than chance.
};

struct Learnt {
  HabitModel model;
  std::vector<AreaStudy> studies;  ///< One for each of the model's areas.
  std::size_t dropped = 0;         ///< Short records.
  std::vector<std::string> notes;  ///< On areas and columns that were left out.
};

/// The same records and seed give the same model. Throws InputError if no kind of area has enough records.
Learnt learn(const RecordTable& records, const LearnSettings& settings = {});

}  // namespace auteur
