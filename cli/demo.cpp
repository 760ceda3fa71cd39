#include "demo/demo.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_demo_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("demo", "Film a built-in scene with a spring arm and with Auteur");
  const auto* folder = command.add_option("-o,--output", "Where to put the videos and the pictures")
                           ->type_name("FOLDER")
                           ->default_val("auteur-demo");
  give_examples(command, {"auteur demo", "auteur demo -o films"});
  command.callback([folder] { run_demos(folder->as<std::string>(), std::cout); });
}

}  // namespace auteur
