#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "lab/occlusion.hpp"

namespace auteur {

void add_occlusion_command(CLI::App& lab) {
  CLI::App& command =
      *lab.add_subcommand("occlusion", "How quickly solvers find a clear view of three hidden subjects");
  const auto options = std::make_shared<OcclusionOptions>();
  const Flags add{command};
  add.solvers(options->solvers, "By default auteur, visibility-ga, octree-best, octree-breadth, random, camera");
  add("--runs", "N", options->runs, "Searches for each figure")->capture_default_str();
  add.seeded(options->seed);
  command.add_flag("--json", options->json, "Print a list of JSON objects in place of the tables");
  give_examples(command, {"auteur lab occlusion --runs 20 --solvers auteur,visibility-ga"});
  command.callback([options] { std::cout << occlusion_report(measure_occlusion(*options), *options); });
}

}  // namespace auteur
