#include "jobs/learn/learn.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "auteur/adaptive.hpp"
#include "files/scratch.hpp"
#include "lab/planted_records.hpp"
#include "learning/rprop.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

TEST(Clusters, TheVoteIsThatOfTable81) {
  EXPECT_EQ(winner_of({3, 2, 2, 2, 3}), 2);
  EXPECT_EQ(winner_of({3, 3, 3, 2, 3}), 3);
  EXPECT_EQ(winner_of({8, 3, 3, 2, 3}), 3);
  EXPECT_EQ(winner_of({5, 5, 4, 4, 2}), 4);
}

// tools/cluster_reference.py wrote the file.
TEST(Clusters, AgreeWithScikitLearn) {
  std::ifstream file(AUTEUR_SOURCE_DIR "/tests/learning/sklearn_reference.txt");
  const auto next = [&] { return *std::istream_iterator<double>(file); };
  std::vector<Features> points(static_cast<std::size_t>(next()));
  ASSERT_EQ(points.size(), 60);
  std::vector<double> firsts;
  for (Features& point : points) {
    point = {next(), next(), next()};
    firsts.push_back(point[0]);
  }
  Random random;
  for (int k = 2; k <= 5; ++k) {
    ASSERT_EQ(next(), k);
    const Partition partition = k_means(points, k, random);
    EXPECT_NEAR(partition.scatter, next(), 1e-8) << k;
    EXPECT_NEAR(davies_bouldin(points, partition), next(), 1e-8) << k;
    EXPECT_NEAR(calinski_harabasz(points, partition), next(), 1e-8) << k;
  }
  ASSERT_EQ(next(), 0);
  for (int grouping = 0; grouping < 2; ++grouping) {
    std::vector<int> labels(points.size());
    for (int& label : labels) file >> label;
    const Anova anova = analyse_variance(firsts, labels, 4).value();
    EXPECT_NEAR(anova.f, next(), 1e-8);
    EXPECT_NEAR(anova.p / next(), 1, 1e-8);
  }
  EXPECT_EQ(find_clusters(points, random).partition.centroids.size(), 4);
}

TEST(Clusters, TheOtherIndicesAreAsWorkedByHand) {
  const PairDistances pairs(std::vector<Features>{{0}, {1}, {5}, {7}});  // 1, 2, 4, 5, 6 and 7 apart.
  EXPECT_DOUBLE_EQ(pairs.dunn({.labels = {0, 0, 1, 1}}), 4.0 / 2);
  EXPECT_DOUBLE_EQ(pairs.hubert_levin({.labels = {0, 0, 1, 1}}), 0);
  EXPECT_DOUBLE_EQ(pairs.hubert_levin({.labels = {0, 1, 0, 1}}), (11.0 - 3) / (13 - 3));
  EXPECT_DOUBLE_EQ(krzanowski_lai({100, 20, 10}, 2, 2), (100.0 - 40) / (40 - 30));
}

TEST(Networks, GradientsAreThoseOfFiniteDifferences) {
  Random random;
  const std::vector<TrainingExample> examples{{{0.1, 0.9, 0.4}, 0}, {{0.7, 0.2, 1}, 2}, {{0, 0.5, 0.3}, 1}};
  for (const auto& layers : {std::vector{3, 4, 3}, std::vector{3, 5, 2, 3}}) {
    Perceptron network = random_network(layers, random);
    std::vector<double> gradient(network.weights.size());
    network_error(network, examples, gradient);
    for (std::size_t i = 0; i < gradient.size(); ++i) {
      constexpr double step = 1e-5;
      Perceptron above = network;
      Perceptron below = network;
      above.weights[i] += step;
      below.weights[i] -= step;
      EXPECT_NEAR(gradient[i], (network_error(above, examples) - network_error(below, examples)) / (2 * step), 1e-7);
    }
  }
}

TEST(Networks, LearnExclusiveOrAndStopWhereTheChecksGetWorse) {
  Random random;
  std::vector<TrainingExample> examples{{{0, 0}, 0}, {{0, 1}, 1}, {{1, 0}, 1}, {{1, 1}, 0}};
  Perceptron network = random_network({2, 8, 2}, random);
  train(network, examples, examples);
  for (const TrainingExample& example : examples) EXPECT_EQ(network.classify(example.inputs), example.answer);

  const std::vector<TrainingExample> checks = examples;
  for (TrainingExample& example : examples) example.answer = 1 - example.answer;
  const double before = network_error(network, checks);
  train(network, examples, checks);
  EXPECT_LE(network_error(network, checks), before);
}

TEST(Learn, ShowsThePastInThreeWays) {
  Tally tally;
  tally.push(2);
  EXPECT_EQ(tally.at(Tally::Step::before_last), 2);
  for (const double value : {4, 9, 1}) tally.push(value);
  EXPECT_EQ(tally.at(Tally::Step::last), 1);
  EXPECT_EQ(tally.at(Tally::Step::before_last), 9);
  EXPECT_EQ(tally.at(Tally::Step::average), 5);
}

std::string csv_of(const RecordTable& table) {
  std::string text =
      "player,start,end,area,camera.speed,look.enemy.far,look.avatar,look.enemy,play.count0,play.count1\n";
  for (const auto& [player, area, start, end, speed, far_share, looks, play] : table.records) {
    text += fmt::format("{},{},{},{},{:.4f},{:.4f},{:.4f},{:.4f}\n", player, start, end, area, speed, far_share,
                        fmt::join(looks, ","), fmt::join(play, ","));
  }
  return text;
}

TEST(Learn, WritesAModelThatForeseesThePlantedHabits) {
  const Scratch folder;
  const std::string extras = "brief,0,1,area0,1,0,0,0,0,0\nlone,0,9,attic,1,0,0,0,0,0\n";
  const std::string report = learn_files({{folder.write("records.csv", csv_of(planted_records(24, 1, 2)) + extras)},
                                          {folder / "model.toml", folder / "report.md", folder / "clusters.png"}});
  EXPECT_THAT(report, testing::AllOf(HasSubstr("under 3 s: 1."), HasSubstr("\"attic\" has too few records"),
                                     HasSubstr("120 records in 3 clusters"), testing::Not(HasSubstr("no better"))));
  EXPECT_THAT(folder.read("report.md"), HasSubstr("(<clusters.png>)"));
  EXPECT_THAT(folder.read("clusters.png"), testing::StartsWith("\x89PNG"));

  PlayerModel model;
  std::string error;
  ASSERT_TRUE(read_model(folder.read("model.toml"), "model.toml", model, error)) << error;
  const AreaHabits& area = model.learned->areas.at(0);
  const auto foreseen = [&](double first, double second) {
    std::vector<Tally> past(2);
    past[0].push(first);
    past[1].push(second);
    return area.habits.at(area.predictor.predict(past)).name;
  };
  EXPECT_EQ(foreseen(10, 5), "slow avatar");
  EXPECT_EQ(foreseen(5, 10), "fast enemy");
  EXPECT_EQ(foreseen(4, 4), "fast overview");
}

TEST(Learn, SaysSoWhenPlayTellsNothing) {
  RecordTable records = planted_records(24, 1, 2);
  Random random;
  for (int i = 1; i < std::ssize(records.records); ++i)
    std::swap(records.records[i].play, records.records[random.below(i + 1)].play);
  const Learnt learnt = learn(records);
  EXPECT_LT(learnt.studies[0].accuracy, learnt.studies[0].baseline + 0.2);
  EXPECT_THAT(learning_report(learnt), HasSubstr("no better"));
  EXPECT_TRUE(learnt.model.areas[0].predictor.inputs.empty());
}

TEST(Learn, RefusesWhatItCannotLearnFromAndWritesNothing) {
  const Scratch folder;
  const auto refusal = [&](const std::string& text) {
    return refusal_of([&] { learn_files({{folder.write("records.csv", text)}, {folder / "model.toml"}}); });
  };
  EXPECT_THAT(refusal(csv_of(planted_records(4, 1, 2))), HasSubstr("too few records: 20, with 4 players"));
  EXPECT_THAT(refusal("player,start,end,area,look.a\n"), HasSubstr("no column is named play.NAME"));
  EXPECT_THAT(refusal("player,start,end,area,look.a,play.b\np,0,5,x,40,1\n"), HasSubstr("records.csv:2:"));
  EXPECT_EQ(folder.names(), std::set<std::string>{"records.csv"});
}

TEST(Learn, LearnsFromSixPlayersWhoCameTwiceAndNotesAColumnThatNeverVaries) {
  const Scratch folder;
  RecordTable few = planted_records(6, 1, 2);
  std::map<std::string, int> stays;
  std::erase_if(few.records, [&](const HabitRecord& record) { return ++stays[record.player] > 2; });
  for (HabitRecord& record : few.records) record.play[1] = 7;
  EXPECT_THAT(learn_files({{folder.write("records.csv", csv_of(few))}, {folder / "model.toml"}}),
              testing::AllOf(HasSubstr("12 records in 3 clusters"), HasSubstr("play.count1 is 7 in every record")));
  PlayerModel model;
  std::string error;
  EXPECT_TRUE(read_model(folder.read("model.toml"), "model.toml", model, error)) << error;
  const std::vector<std::string> ignored{"play.count1"};
  EXPECT_EQ(read_record_table(std::array{folder / "records.csv"}, ignored).statistics.size(), 1);
}

}  // namespace
}  // namespace auteur
