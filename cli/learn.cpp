#include "jobs/learn/learn.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_learn_command(CLI::App& app) {
  const auto options = std::make_shared<LearnOptions>();
  LearnSettings& settings = options->settings;
  CLI::App& command = *app.add_subcommand("learn", "Learn how players look about, for the adaptive director");
  const Flags add{command};
  command.add_option("records", options->records, "Tables from `auteur attention`")->type_name("FILE")->required();
  add("-o,--output", "FILE", options->outputs,
      "Model (.toml), report (.md) or picture of the clusters (.png); repeatable")
      ->required();
  add("--shortest-stay", "SECONDS", settings.shortest, "Shorter records are dropped")->capture_default_str();
  add("--reach", "METRES", settings.reach, "Beyond this an object is far, as it was in the records")
      ->capture_default_str();
  add("--ignore-columns", "COLUMN,...", options->ignored, "Columns to leave out")->delimiter(',');
  add.encoding(options->encoding);
  add.seeded(settings.seed);
  give_examples(command, {"auteur learn ann/records.csv bob/records.csv -o model.toml -o report.md -o clusters.png"});
  command.callback([options] { std::cout << learn_files(*options); });
}

}  // namespace auteur
