#include <algorithm>
#include <iostream>

#include "commands.hpp"
#include "files/error.hpp"
#include "flags.hpp"

namespace {

constexpr int failure = 1, bad_input = 2;

/// One line, whatever a file's names or contents brought into the message.
int complain(std::string message, int status) {
  std::ranges::replace_if(message, [](unsigned char c) { return c < ' '; }, ' ');
  std::cerr << "auteur: " << message << '\n';
  return status;
}

/// The words down to the innermost subcommand that was named, such as "auteur lab tracking".
std::string chosen_command(const CLI::App& app) {
  const auto chosen = app.get_subcommands();
  return chosen.empty() ? app.get_name() : app.get_name() + " " + chosen_command(*chosen.front());
}

int run(int argc, char** argv) {
  CLI::App app("Auteur, a camera crew for 3D games: say what should be seen, and it finds the shot.", "auteur");
  app.set_version_flag("--version", "auteur " AUTEUR_VERSION);
  app.require_subcommand(0, 1);
  auteur::add_film_command(app);
  auteur::add_frame_command(app);
  auteur::add_inspect_command(app);
  auteur::add_settings_command(app);
  auteur::add_gaze_command(app);
  auteur::add_attention_command(app);
  auteur::add_learn_command(app);
  auteur::add_lab_command(app);
  auteur::add_demo_command(app);
  auteur::add_completion_command(app);
  auteur::give_examples(app,
                        {"auteur demo", "auteur inspect level.glb --take take.csv -o map.png",
                         "auteur film level.glb --take take.csv --subject red -o film.mp4"},
                        "Each subcommand has its own --help.");
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) return complain("no subcommand was given; see `auteur --help`", bad_input);
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    return complain(std::string(error.what()) + "; see `" + chosen_command(app) + " --help`", bad_input);
  }
  return std::cout.flush() ? 0 : complain("cannot write to standard output", failure);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const auteur::InputError& error) {
    return complain(error.what(), bad_input);
  } catch (const std::bad_alloc&) {
    return complain("out of memory; try a smaller scene or a shorter take", failure);
  } catch (const std::exception& error) {
    return complain(error.what(), failure);
  }
}
