#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "lab/estimate_report.hpp"
#include "lab/tracking.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;
using Row = std::span<const TrackingResult>;  // Every solver, on one problem with one allowance.

constexpr int name_width = 21, cell_width = 16;

struct Measure {
  const char* title;
  Estimate TrackingResult::* estimate;
  bool more_is_better;
  int decimals;
};
constexpr Measure accuracy_measure{"Accuracy (ABFV, from 0 to 1)", &TrackingResult::accuracy, true, 3};
constexpr Measure reliability_measure{"Seconds of 10 below a fitness of 0.25", &TrackingResult::unreliable_s, false, 2};

bool best_or_tied(const TrackingResult& result, Row row, const Measure& measure) {
  return std::ranges::none_of(row, [&](const TrackingResult& rival) {
    const Estimate &own = result.*measure.estimate, &other = rival.*measure.estimate;
    return measure.more_is_better ? clearly_greater(other, own) : clearly_greater(own, other);
  });
}

std::string as_json(const std::vector<Row>& rows, int runs) {
  Json list = Json::array();
  for (const Row row : rows) {
    for (const TrackingResult& result : row) {
      list.push_back({{"problem", result.problem},
                      {"solver", result.solver},
                      {"evaluations_per_frame", result.evaluations},
                      {"runs", runs},
                      {"accuracy", result.accuracy.value},
                      {"accuracy_interval", interval_json(result.accuracy)},
                      {"best_or_tied", best_or_tied(result, row, accuracy_measure)},
                      {"unreliable_s", result.unreliable_s.value},
                      {"unreliable_s_interval", interval_json(result.unreliable_s)},
                      {"cpu_s", result.cpu_s}});
    }
  }
  return list.dump(2) + '\n';
}

std::string cell(const TrackingResult& result, Row row, const Measure& measure) {
  return estimate_text(result.*measure.estimate, measure.decimals, best_or_tied(result, row, measure));
}

template <class Cell>
std::string line(std::string_view name, std::size_t columns, const Cell& cell_at) {
  std::string text = fmt::format("{:<{}}", name, name_width);
  for (std::size_t column = 0; column < columns; ++column) text += fmt::format("{:>{}}", cell_at(column), cell_width);
  return text + '\n';
}

template <class Value>
std::string mean_line(std::string_view name, const std::vector<Row>& rows, int decimals, const Value& value_of) {
  return line(name, rows.front().size(), [&](std::size_t column) {
    double sum = 0;
    for (const Row row : rows) sum += value_of(row[column]);
    return fmt::format("{:.{}f}", sum / static_cast<double>(rows.size()), decimals);
  });
}

std::string table(const std::vector<Row>& rows, const Measure& measure) {
  const Row first = rows.front();
  std::string text = fmt::format("{}, at {} evaluations a frame\n", measure.title, first.front().evaluations);
  text += line("", first.size(), [&](std::size_t column) { return first[column].solver; });
  for (const Row row : rows)
    text += line(row.front().problem, row.size(), [&](std::size_t column) { return cell(row[column], row, measure); });
  return text + mean_line("mean", rows, measure.decimals,
                          [&](const TrackingResult& result) { return (result.*measure.estimate).value; });
}

std::string as_tables(const std::vector<Row>& rows, const TrackingOptions& options) {
  std::string text;
  for (std::size_t allowance = 0; allowance < options.evaluations.size(); ++allowance) {
    std::vector<Row> alike;
    for (std::size_t i = allowance; i < rows.size(); i += options.evaluations.size()) alike.push_back(rows[i]);
    text += table(alike, accuracy_measure);
    text += mean_line("CPU ms a run", alike, 1, [](const TrackingResult& result) { return result.cpu_s * 1000; });
    text += '\n' + table(alike, reliability_measure) + '\n';
  }
  return text + estimate_legend(options.runs);
}

}  // namespace

std::string tracking(const TrackingOptions& options) {
  const std::vector<TrackingResult> results = measure_tracking(options);
  std::vector<Row> rows;
  for (std::size_t i = 0; i < results.size(); i += options.solvers.size())
    rows.push_back(Row(results).subspan(i, options.solvers.size()));
  return options.json ? as_json(rows, options.runs) : as_tables(rows, options);
}

}  // namespace auteur
