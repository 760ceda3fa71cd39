#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "lab/tracking.hpp"

namespace auteur {
namespace {

void add_tracking_command(CLI::App& lab) {
  const auto options = std::make_shared<TrackingOptions>();
  CLI::App& command = *lab.add_subcommand("tracking", "How well solvers track the best view of wandering subjects");
  const Flags add{command};
  add("--problems", "NAME,...", options->problems,
      "Such as house-size-2, or all for the 36; by default the thesis's 11")
      ->delimiter(',');
  add.solvers(options->solvers, "By default auteur, hybrid-ga, ga, de, pso, apf, sliding-octree, camera");
  add("--evaluations", "N,...=60", options->evaluations, "Evaluations a frame")->delimiter(',');
  add("--runs", "N", options->runs, "Runs of 10 s for each figure")->capture_default_str();
  add.seeded(options->seed);
  command.add_flag("--json", options->json, "Print a list of JSON objects in place of the tables");
  give_examples(command, {"auteur lab tracking --runs 3 --solvers auteur,hybrid-ga --evaluations 6,60"});
  command.callback([options] { std::cout << tracking(*options); });
}

}  // namespace

void add_lab_command(CLI::App& app) {
  CLI::App& lab = *app.add_subcommand("lab", "Compare camera solvers on the papers' test problems");
  lab.require_subcommand(1);
  add_tracking_command(lab);
  add_occlusion_command(lab);
  add_landscape_command(lab);
  add_hints_command(lab);
  add_platform_command(lab);
  add_serve_command(lab);
  give_examples(lab, {"auteur lab tracking --runs 3", "auteur lab occlusion --json"},
                "Each subcommand has its own --help.");
}

}  // namespace auteur
