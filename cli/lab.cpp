#include "commands.hpp"

namespace auteur {

void add_lab_command(CLI::App& app) {
  CLI::App& lab = *app.add_subcommand("lab", "Compare camera solvers on the papers' test problems");
  lab.require_subcommand(1);
}

}  // namespace auteur
