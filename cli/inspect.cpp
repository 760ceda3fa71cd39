#include "film/inspect.hpp"

#include <iostream>

#include "commands.hpp"

namespace auteur {

void add_inspect_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("inspect", "Show what Auteur understands of a scene or a take");
  struct Options {
    std::string file;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("file", options->file, "A scene (.glb, .gltf) or a take (.csv)")->type_name("FILE")->required();
  command.add_flag("--json", options->json, "Print JSON");
  command.footer("Example:\n  auteur inspect take.csv");
  command.callback([options] { std::cout << inspect(options->file, options->json ? Notation::json : Notation::text); });
}

}  // namespace auteur
