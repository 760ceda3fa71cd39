#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "lab/estimate_report.hpp"
#include "lab/occlusion.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

constexpr int cell_width = 21;

bool best_or_tied(const OcclusionResult& result, const std::vector<OcclusionResult>& row) {
  return std::ranges::none_of(row, [&](const auto& rival) { return clearly_greater(rival.fitness, result.fitness); });
}

Json entry(const OcclusionTable& table, long evaluations, const OcclusionResult& result, bool is_best, int runs) {
  return {{"scene", table.scene},
          {"solver", result.solver},
          {"evaluations", evaluations},
          {"runs", runs},
          {"fitness", result.fitness.value},
          {"fitness_interval", interval_json(result.fitness)},
          {"fitness_deviation", result.deviation},
          {"best_or_tied", is_best},
          {"found_optimum", result.found},
          {"optimum", table.survey.optimum},
          {"optimal_share", table.survey.optimal_share},
          {"feasible_share", table.survey.feasible_share},
          {"complexity", table.survey.complexity}};
}

std::string as_json(const std::vector<OcclusionTable>& tables, int runs) {
  Json list = Json::array();
  for (const OcclusionTable& table : tables) {
    for (std::size_t budget = 0; budget < table.rows.size(); ++budget) {
      for (const OcclusionResult& result : table.rows[budget])
        list.push_back(entry(table, occlusion_budgets[budget], result, best_or_tied(result, table.rows[budget]), runs));
    }
    for (const CameraResult& camera : table.camera) {
      list.push_back(entry(table, std::lround(camera.evaluations), camera.result, false, runs));
      list.back()["seconds"] = camera.seconds;
    }
  }
  return list.dump(2) + '\n';
}

std::string cell(const OcclusionResult& result, bool is_best) {
  return fmt::format(
      "{:>{}}", fmt::format("{} {:3.0f}%", estimate_text(result.fitness, 3, is_best), 100 * result.found), cell_width);
}

std::string solver_lines(const OcclusionTable& table) {
  if (table.rows.front().empty()) return "";
  std::string text = "evaluations";
  for (const OcclusionResult& result : table.rows.front()) text += fmt::format("{:>{}}", result.solver, cell_width);
  for (std::size_t budget = 0; budget < table.rows.size(); ++budget) {
    text += fmt::format("\n{:>11}", occlusion_budgets[budget]);
    for (const OcclusionResult& result : table.rows[budget])
      text += cell(result, best_or_tied(result, table.rows[budget]));
  }
  return text + '\n';
}

std::string camera_lines(const OcclusionTable& table) {
  if (table.camera.empty()) return "";
  std::string times = fmt::format("{:>11}", "seconds");
  std::string cells = fmt::format("{:>11}", "camera");
  for (const CameraResult& camera : table.camera) {
    times += fmt::format("{:>{}}", camera.seconds, cell_width);
    cells += cell(camera.result, false);
  }
  return times + '\n' + cells + '\n';
}

std::string as_text(const OcclusionTable& table) {
  const OcclusionSurvey& survey = table.survey;
  return fmt::format("{}: optimum {:.3f} in {:.2f}% of the space, above 0 in {:.1f}%, complexity {:.3f}\n", table.scene,
                     survey.optimum, 100 * survey.optimal_share, 100 * survey.feasible_share, survey.complexity) +
         solver_lines(table) + camera_lines(table) + '\n';
}

}  // namespace

std::string occlusion_report(const std::vector<OcclusionTable>& tables, const OcclusionOptions& options) {
  if (options.json) return as_json(tables, options.runs);
  std::string text;
  for (const OcclusionTable& table : tables) text += as_text(table);
  return text + "Each cell has the mean fitness, and the share of runs that found the optimum.\n" +
         estimate_legend(options.runs);
}

}  // namespace auteur
