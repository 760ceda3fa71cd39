#include "jobs/learn/learn.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "directors/adaptive/model_file.hpp"
#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"

namespace auteur {
namespace {

using Cells = std::vector<std::string>;

std::string table_of(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows[0].size(), 3);
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) text += fmt::format("| {:<{}} ", row[i], widths[i]);
    text += "|\n";
    if (&row != rows.data()) continue;
    for (const std::size_t width : widths) text += fmt::format("| {:-<{}} ", "", width);
    text += "|\n";
  }
  return text + "\n";
}

std::string habit_table(const AreaHabits& area, const AreaStudy& study) {
  std::vector<Cells> rows{{"behaviour", "records", "m/s", "far"}};
  for (const std::string& kind : area.habits[0].looks.kinds) rows[0].push_back(kind);
  for (int label = 0; const Habit& habit : area.habits) {
    rows.push_back({habit.name, fmt::to_string(std::ranges::count(study.clustering.partition.labels, label++)),
                    fmt::format("{:.2f}", habit.speed), fmt::format("{:.3f}", habit.far_share)});
    for (const double share : habit.looks.shares) rows.back().push_back(fmt::format("{:.3f}", share));
  }
  return table_of(rows);
}

std::string anova_table(const HabitModel& model, const AreaStudy& study) {
  std::vector<Cells> rows{{"ANOVA"}, {"F"}, {"p"}};
  for (std::size_t i = 0; i < model.statistics.size(); ++i) {
    const std::optional<Anova>& anova = study.anovas[i];
    rows[0].push_back(model.statistics[i]);
    rows[1].push_back(anova ? fmt::format("{:.2f}", anova->f) : "-");
    rows[2].push_back(anova ? fmt::format("{:.3f}", anova->p) : "-");
  }
  return table_of(rows);
}

std::string verdict(const HabitModel& model, const AreaStudy& study) {
  std::string text = fmt::format(
      "Over {} held-out players the network is right {:.1f}% of the time, and the commonest "
      "cluster {:.1f}%.\n",
      study.players, 100 * study.accuracy, 100 * study.baseline);
  const auto& [predictor, past, accuracies] = study.selection;
  if (!study.better || predictor.inputs.empty())
    return text +
           "**The network is no better than that guess**, beyond chance, so the model gives the commonest cluster.\n\n";
  Cells inputs;
  for (const NetworkInput& input : predictor.inputs) {
    inputs.push_back(fmt::format("{} ({})", model.statistics[input.statistic],
                                 Tally::step_names.at(static_cast<std::size_t>(input.step))));
  }
  Cells pasts;
  for (std::size_t i = 0; i < past_names.size(); ++i)
    pasts.push_back(fmt::format("{} {:.1f}%", past_names.at(i), 100 * accuracies.at(i)));
  return text + fmt::format("It has {} neurons, and is shown {}: {}.\nWhile choosing, which flatters: {}.\n\n",
                            fmt::join(predictor.network.layers, "-"), past_names.at(past), fmt::join(inputs, ", "),
                            fmt::join(pasts, ", "));
}

}  // namespace

std::string learning_report(const Learnt& learnt) {
  const HabitModel& model = learnt.model;
  std::string text = fmt::format("# Camera behaviours\n\nRecords dropped for lasting under {} s: {}.\n",
                                 model.shortest_stay, learnt.dropped);
  for (const std::string& note : learnt.notes) text += fmt::format("Left out: {}.\n", note);
  text += "\n";
  for (std::size_t i = 0; i < model.areas.size(); ++i) {
    const AreaStudy& study = learnt.studies[i];
    Cells votes;
    for (std::size_t index = 0; index < index_names.size(); ++index)
      votes.push_back(fmt::format("{} {}", index_names.at(index), study.clustering.ballot.at(index)));
    text += fmt::format("## {}\n\n{} records in {} clusters. Votes: {}.\n\n", model.areas[i].name, study.records.size(),
                        model.areas[i].habits.size(), fmt::join(votes, ", "));
    text += habit_table(model.areas[i], study) + anova_table(model, study) + verdict(model, study);
  }
  return text;
}

std::string learn_files(const LearnOptions& options) {
  Outputs outputs(options.records);
  std::vector<std::filesystem::path> drafts;
  std::filesystem::path picture;
  for (const std::filesystem::path& path : options.outputs) {
    const std::string extension = extension_of(path);
    if (extension != ".toml" && extension != ".md" && extension != ".png")
      throw InputError(path, "this is no model, report or picture; end its name with .toml, .md or .png");
    if (extension == ".png") picture = absolute(path);
    drafts.push_back(outputs.add(path));
  }
  const Learnt learnt = learn(read_record_table(options.records, options.ignored, options.encoding), options.settings);
  std::string report = learning_report(learnt);
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    const std::filesystem::path& path = options.outputs[i];
    write_file(drafts[i], [&](std::ostream& out) {
      if (extension_of(path) == ".toml") out << model_text(learnt.model);
      if (extension_of(path) == ".png") out << encode_png(draw_clusters(learnt));
      if (extension_of(path) != ".md") return;
      out << report;
      if (!picture.empty())
        out << "![The clusters](<" << picture.lexically_relative(absolute(path).parent_path()).generic_string()
            << ">)\n";
    });
  }
  outputs.commit();
  return report;
}

}  // namespace auteur
