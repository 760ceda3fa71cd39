#include "jobs/frame/frame.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_frame_command(CLI::App& app) {
  const auto options = std::make_shared<FrameOptions>();
  CLI::App& command = *app.add_subcommand("frame", "Find the view that a shot sentence describes, at one moment");
  const Flags add{command};
  add.stage(*options);
  add("--at", "SECONDS", options->at, "The moment of the take")->required();
  add("--shot", "SENTENCE", options->shot, "Such as \"CU on ann 3/4 backright screenleft and bob center\"")->required();
  add("-o,--output", "FILE", options->outputs, "Pose (.csv), still (.png), or any other format of film; repeatable");
  add("--alternatives", "N", options->alternatives, "Give this many visibly different views, best first")
      ->capture_default_str();
  add.look(*options, options->seed);
  give_examples(
      command,
      {"auteur frame level.glb --take take.csv --at 12 --shot \"MS on red 3/4 left\" -o still.png",
       "auteur frame level.glb --take take.csv --at 12 --shot \"FS on red and blue\" --alternatives 6 -o sheet.png"});
  command.callback([options] { std::cout << frame(*options); });
}

}  // namespace auteur
