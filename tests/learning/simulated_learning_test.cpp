// From the simulated players' records to a model.
#include <gmock/gmock.h>

#include <ranges>

#include "files/scratch.hpp"
#include "jobs/learn/learn.hpp"
#include "lab/platform_players.hpp"

namespace auteur {
namespace {

/// The share of records in a cluster whose own commonest behaviour is theirs.
double purity_of(const AreaStudy& study, std::span<const PlantedKind> planted, std::size_t& behaviours) {
  std::map<int, std::map<std::string_view, int>> counts;
  std::set<std::string_view> names;
  for (std::size_t i = 0; i < study.records.size(); ++i) {
    ++counts[study.clustering.partition.labels[i]][planted[study.records[i]].behaviour];
    names.insert(planted[study.records[i]].behaviour);
  }
  behaviours = names.size();
  double agreeing = 0;
  for (const auto& [label, own] : counts) agreeing += std::ranges::max(own | std::views::values);
  return agreeing / static_cast<double>(study.records.size());
}

TEST(SimulatedLearning, RecoversThePlantedClustersAndForeseesThemUnlessPlayIsShuffled) {
  SimulatedRecords simulated = simulated_records(0, 50);  // 750 records, about as many as the thesis had.
  const Scratch folder;
  write_file(folder / "records.csv", [&](std::ostream& out) { write_attention_csv(simulated.log, out); });
  RecordTable table = read_record_table(std::array{folder / "records.csv"});
  // The reader puts them in order of time.
  std::map<std::string, std::vector<PlantedKind>> by_player;
  for (std::size_t i = simulated.planted.size(); i-- > 0;)
    by_player[simulated.log.records[i].player].push_back(simulated.planted[i]);
  std::vector<PlantedKind> planted;
  for (const HabitRecord& record : table.records) {
    planted.push_back(by_player[record.player].back());
    by_player[record.player].pop_back();
  }

  const Learnt learnt = learn(table);
  ASSERT_EQ(learnt.studies.size(), 3);
  for (const AreaStudy& study : learnt.studies) {
    std::size_t behaviours = 0;
    EXPECT_GT(purity_of(study, planted, behaviours), 0.9);
    EXPECT_EQ(study.clustering.partition.centroids.size(), behaviours);
    EXPECT_GT(study.accuracy, study.baseline + 0.2);
    EXPECT_TRUE(study.better);
  }

  std::erase_if(table.records, [](const HabitRecord& record) { return record.area != "fight"; });
  Random random;
  for (int i = 1; i < std::ssize(table.records); ++i)
    std::swap(table.records[i].play, table.records[random.below(i + 1)].play);
  const Learnt shuffled = learn(table);
  EXPECT_LT(shuffled.studies[0].accuracy, shuffled.studies[0].baseline + 0.2);
  EXPECT_THAT(learning_report(shuffled), testing::HasSubstr("no better"));
}

}  // namespace
}  // namespace auteur
