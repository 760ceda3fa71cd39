#include "learning/learn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "files/error.hpp"
#include "files/parallel.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

// Each of the three tests holds out two players, and the four who are left are the fewest that can choose a network.
constexpr std::size_t least_players = 6;
constexpr double standard_errors = 2;  // By which a network must beat the commonest cluster.

double deviation_of(std::span<const double> values) {
  const double mean = average_of(values);
  double sum = 0;
  for (const double value : values) sum += squared(value - mean);
  return std::sqrt(sum / static_cast<double>(values.size() - 1));
}

double rounded(double value) { return std::round(value * 1e4) / 1e4; }

template <class Value>
std::vector<double> column_of(const RecordTable& table, std::span<const std::size_t> records, const Value& value) {
  std::vector<double> column;
  for (const std::size_t record : records) column.push_back(std::invoke(value, table.records[record]));
  return column;
}

// Shares keep their common unit. Speed has another, so it is given the spread of the share that varies most.
std::vector<Features> points_of(const RecordTable& table, std::span<const std::size_t> records) {
  std::vector<std::vector<double>> columns{column_of(table, records, &HabitRecord::far_share)};
  for (std::size_t kind = 0; kind < table.kinds.size(); ++kind)
    columns.push_back(column_of(table, records, [kind](const HabitRecord& each) { return each.looks[kind]; }));
  constexpr double least_spread = 1e-6;
  double widest = least_spread;
  for (const auto& column : columns) widest = std::max(widest, deviation_of(column));
  columns.push_back(column_of(table, records, &HabitRecord::speed));
  const double scale = widest / std::max(deviation_of(columns.back()), least_spread);
  for (double& speed : columns.back()) speed *= scale;

  std::vector<Features> points(records.size());
  for (const auto& column : columns) {
    if (std::ranges::min(column) == std::ranges::max(column)) continue;
    for (std::size_t i = 0; i < points.size(); ++i) points[i].push_back(column[i]);
  }
  return points;
}

/// Empty if there is enough to learn from.
std::string shortfall(const RecordTable& table, std::span<const std::size_t> records) {
  std::map<std::string_view, int> stays;
  std::size_t returners = 0;
  for (const std::size_t record : records) returners += ++stays[table.records[record].player] == 2 ? 1 : 0;
  if (returners < least_players) {
    return fmt::format("has too few records: {}, with {} players who came twice, where {} such players are needed",
                       records.size(), returners, least_players);
  }
  return points_of(table, records)[0].empty() ? "has the same looks and speed in every record" : "";
}

std::vector<Habit> habits_of(const RecordTable& table, const AreaStudy& study) {
  const Partition& partition = study.clustering.partition;
  std::vector<std::vector<std::size_t>> members(partition.centroids.size());
  for (std::size_t i = 0; i < study.records.size(); ++i) members[partition.labels[i]].push_back(study.records[i]);
  std::vector<Habit> habits;
  for (const auto& own : members) {
    const auto mean = [&](const auto& value) {
      return own.empty() ? 0 : rounded(average_of(column_of(table, own, value)));
    };
    Habit habit{"", mean(&HabitRecord::speed), mean(&HabitRecord::far_share), {table.kinds, {}}};
    for (std::size_t kind = 0; kind < table.kinds.size(); ++kind)
      habit.looks.shares.push_back(mean([kind](const HabitRecord& each) { return each.looks[kind]; }));
    habits.push_back(habit);
  }
  return habits;
}

/// By its speed, and by what it looks at most beyond the area's other habits.
void name_habits(std::vector<Habit>& habits, double mean_speed) {
  constexpr double least_excess = 0.03;
  std::map<std::string, int> uses;
  for (Habit& habit : habits) {
    std::pair<double, std::string> focus(least_excess, "overview");
    const auto consider = [&](const std::string& name, const auto& share) {
      double excess = 0;
      for (const Habit& other : habits) excess += (share(habit) - share(other)) / static_cast<double>(habits.size());
      focus = std::max(focus, {excess, name});
    };
    consider("far", [](const Habit& each) { return each.far_share; });
    for (const std::string& kind : habit.looks.kinds)
      consider(kind, [&](const Habit& each) { return each.looks.of(kind); });
    habit.name = (habit.speed > mean_speed ? "fast " : "slow ") + focus.second;
    if (const int use = ++uses[habit.name]; use > 1) habit.name += fmt::format(" {}", use);
  }
}

std::vector<Precedent> precedents_of(const RecordTable& table, const AreaStudy& study, Random& random) {
  std::map<std::string_view, Precedent> players;
  for (const std::size_t record : study.records) players[table.records[record].player] = {};
  // Folds go by number, which must not follow any pattern in the names.
  std::vector<int*> numbers;
  for (auto& [name, player] : players) {
    player.player = static_cast<int>(numbers.size());
    numbers.push_back(&player.player);
    std::swap(player.player, *numbers[random.below(static_cast<int>(numbers.size()))]);
  }
  std::vector<Precedent> precedents;
  for (std::size_t i = 0; i < study.records.size(); ++i) {
    const HabitRecord& record = table.records[study.records[i]];
    Precedent& player = players[record.player];
    player.habit = study.clustering.partition.labels[i];
    if (!player.past.empty()) precedents.push_back(player);
    player.past.resize(record.play.size());
    for (std::size_t statistic = 0; statistic < record.play.size(); ++statistic)
      player.past[statistic].push(record.play[statistic]);
  }
  return precedents;
}

/// `selections` holds one made without each fold's players, and then one made with them all.
void judge(AreaStudy& study, std::span<const Precedent> precedents, std::span<const Selection> selections) {
  study.selection = selections.back();
  std::vector<double> own;
  std::vector<double> guessed;
  for (int fold = 0; fold < player_folds; ++fold) {
    const PlayerSplit split(precedents, fold, player_folds);
    add_accuracies(selections[fold].predictor, split.held, own);
    add_accuracies({.commonest = study.selection.predictor.commonest}, split.held, guessed);
  }
  study.players = own.size();
  study.accuracy = average_of(own);
  study.baseline = average_of(guessed);
  std::ranges::transform(own, guessed, own.begin(), std::minus());
  study.better = average_of(own) > standard_errors * deviation_of(own) / std::sqrt(static_cast<double>(own.size()));
}

Learnt sort_into_areas(const RecordTable& records, const LearnSettings& settings) {
  Learnt learnt{.model = {records.statistics, settings.shortest, settings.reach}};
  std::map<std::string, std::vector<std::size_t>> areas;
  std::vector<double> speeds;
  for (std::size_t i = 0; i < records.records.size(); ++i) {
    const HabitRecord& record = records.records[i];
    if (record.end - record.start < settings.shortest) continue;
    areas[record.area].push_back(i);
    speeds.push_back(record.speed);
  }
  learnt.dropped = records.records.size() - speeds.size();
  for (const auto& [name, own] : areas) {
    if (const std::string fault = shortfall(records, own); !fault.empty()) {
      learnt.notes.push_back(fmt::format("the area \"{}\" {}", name, fault));
      continue;
    }
    learnt.model.areas.push_back({name});
    learnt.studies.push_back({own, points_of(records, own)});
  }
  if (areas.empty())
    throw InputError(fmt::format("no record lasts {} s; log more play, or lower --shortest-stay", settings.shortest));
  if (learnt.studies.empty()) throw InputError(learnt.notes[0] + "; log more play");
  learnt.notes.insert(learnt.notes.end(), records.notes.begin(), records.notes.end());
  learnt.model.mean_speed = rounded(average_of(speeds));
  return learnt;
}

}  // namespace

Learnt learn(const RecordTable& records, const LearnSettings& settings) {
  if (!within(settings.shortest, 0, 1e6))
    throw InputError(fmt::format("--shortest-stay is {}; give from 0 to 1000000 seconds", settings.shortest));
  if (!within(settings.reach, 0.01, 1e6))
    throw InputError(fmt::format("--reach is {}; give from 0.01 to 1000000 metres", settings.reach));
  Learnt learnt = sort_into_areas(records, settings);
  const std::size_t areas = learnt.studies.size();
  constexpr std::size_t searches = player_folds + 1;
  Progress progress("Learning", areas * (searches + 1));

  std::vector<std::vector<Precedent>> precedents(areas);
  in_parallel(areas, 0, progress, [&](std::size_t area) {
    AreaStudy& study = learnt.studies[area];
    Random random(settings.seed, area);
    study.clustering = find_clusters(study.points, random);
    learnt.model.areas[area].habits = habits_of(records, study);
    precedents[area] = precedents_of(records, study, random);
  });
  std::vector<Selection> selections(areas * searches);
  in_parallel(selections.size(), 0, progress, [&](std::size_t job) {
    const std::size_t area = job / searches;
    // The last fold is beyond them all, and holds nobody out.
    const PlayerSplit split(precedents[area], static_cast<int>(job % searches), player_folds);
    const auto habits = static_cast<int>(learnt.model.areas[area].habits.size());
    selections[job] = select_predictor(split.kept, habits, Random(settings.seed, areas + job));
  });

  for (std::size_t area = 0; area < areas; ++area) {
    AreaStudy& study = learnt.studies[area];
    auto& [name, habits, predictor] = learnt.model.areas[area];
    judge(study, precedents[area], std::span(selections).subspan(area * searches, searches));
    predictor = study.better ? study.selection.predictor : Predictor{.commonest = study.selection.predictor.commonest};
    for (double& weight : predictor.network.weights) weight = rounded(weight);
    name_habits(habits, learnt.model.mean_speed);
    for (const Habit& habit : habits) learnt.model.max_far = std::max(learnt.model.max_far, habit.far_share);
    for (std::size_t i = 0; i < records.statistics.size(); ++i) {
      study.anovas.push_back(
          analyse_variance(column_of(records, study.records, [i](const HabitRecord& each) { return each.play[i]; }),
                           study.clustering.partition.labels, static_cast<int>(habits.size())));
    }
  }
  return learnt;
}

}  // namespace auteur
