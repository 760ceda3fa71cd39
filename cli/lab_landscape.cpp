#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "lab/landscape.hpp"

namespace auteur {

void add_landscape_command(CLI::App& lab) {
  const auto options = std::make_shared<LandscapeOptions>();
  CLI::App& command = *lab.add_subcommand("landscape", "How hard the tracking problems are, and how fast they change");
  const Flags add{command};
  add("--problems", "NAME,...", options->problems, "As for tracking: by default the thesis's 11")->delimiter(',');
  add.runs(options->survey.runs, "Runs of 10 s to average");
  add.seeded(options->survey.seed);
  add("-o,--output", "FILE", options->map, "Also draw each problem's heat map, in one .png");
  command.add_flag("--json", options->json, "Print a list of JSON objects in place of the table");
  give_examples(command, {"auteur lab landscape --problems house-all-1 -o map.png"});
  command.callback([options] { std::cout << report_landscapes(*options); });
}

}  // namespace auteur
