#include "jobs/inspect/inspect.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_inspect_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("inspect", "Show what Auteur understands of any input");
  const auto options = std::make_shared<InspectOptions>();
  const Flags add{command};
  add("file", "FILE", options->file, "A scene, a table, subtitles, or a camera's recording to play back")->required();
  command.add_flag_callback("--json", [options] { options->notation = Notation::json; }, "Print JSON");
  add("--take", "FILE", options->take, "The take that goes with it");
  add("-o,--output", "FILE", options->output, "Also write a scene's map as a .png, or a recording's track as a .csv");
  add.reading(options->scene_options, options->conventions);
  add.events_offset(options->conventions);
  give_examples(command, {"auteur inspect take.csv", "auteur inspect level.glb --take take.csv -o map.png",
                          "auteur inspect bug.auteur -o camera.csv"});
  command.callback([options] { std::cout << inspect(*options); });
}

}  // namespace auteur
