#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "lab/hint_study.hpp"

namespace auteur {

void add_hints_command(CLI::App& lab) {
  const auto options = std::make_shared<HintStudyOptions>();
  CLI::App& command = *lab.add_subcommand("hints", "How soon and how long hints are seen, by crisp and fuzzy rules");
  const Flags add{command};
  add.runs(options->runs, "Strolls of 25 s to average");
  add.seeded(options->seed);
  command.add_flag("--json", options->json, "Print a list of JSON objects in place of the table");
  give_examples(command, {"auteur lab hints --runs 5 --json"});
  command.callback([options] { std::cout << report_hints(*options); });
}

}  // namespace auteur
