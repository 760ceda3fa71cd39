#include "jobs/gaze.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_gaze_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("gaze", "Label eye-tracker samples as fixation, saccade or pursuit");
  const auto paths = std::make_shared<std::array<std::string, 2>>();
  command.add_option("file", paths->front(), "A table with the columns time,x,y, in seconds and degrees")
      ->type_name("FILE")
      ->required();
  command.add_option("-o,--output", paths->back(), "The same rows with a label, as .csv")
      ->type_name("FILE")
      ->required();
  const auto conventions = std::make_shared<Conventions>();
  Flags{command}.encoding(conventions->encoding);
  Flags{command}.columns(*conventions);
  give_examples(command, {"auteur gaze gaze.csv -o labels.csv"});
  command.callback([paths, conventions] { std::cout << label_gaze_file(paths->front(), paths->back(), *conventions); });
}

}  // namespace auteur
