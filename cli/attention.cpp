#include "jobs/attention.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "jobs/platform.hpp"

namespace auteur {

void add_attention_command(CLI::App& app) {
  const auto options = std::make_shared<AttentionOptions>();
  CLI::App& command = *app.add_subcommand("attention", "Measure what a player looked at, from a game's logs");
  const Flags add{command};
  add("scene", "FILE", options->scene, Flags::scene_help)->required();
  add("--take", "FILE", options->take, "Where the avatar and the objects were")->required();
  add("--subject", "NAME", options->subject, "The player's avatar")->required();
  add("--camera", "FILE", options->camera, "The player's own camera track")->required();
  add("--kinds", "FILE", options->kinds, "What each object is: actor,kind")->required();
  add("--areas", "FILE", options->areas, "A record for each row: start,end,area and any play statistics");
  add("--every", "SECONDS", options->every, "Cut the records by time instead");
  add("--gaze", "FILE", options->gaze, "time,x,y in degrees from the screen's centre; without it, the centre counts");
  add("--screen", "WxH", options->screen, "The picture's size in degrees at the eye, such as 44x26; for --gaze");
  add("--fov-y", "DEGREES", options->fov_y, "The vertical field of view, if the track has none")->capture_default_str();
  add("--player", "NAME", options->player, "By default, the name of the take's folder");
  add("-o,--output", "FILE", options->output, "The records, as .csv")->required();
  add.reading(options->scene_options, options->conventions);
  give_examples(command, {"auteur attention level.glb --take ann/take.csv --subject hero --camera ann/camera.csv \\\n  "
                          "  --areas ann/areas.csv --kinds kinds.csv -o ann/records.csv"});
  command.callback([options] { std::cout << measure_attention_files(*options); });
}

void add_platform_command(CLI::App& lab) {
  constexpr int most_players = 999;
  const auto options = std::make_shared<PlatformOptions>();
  CLI::App& command = *lab.add_subcommand("platform", "Write a platform level, and the logs of simulated players");
  const Flags add{command};
  add("-o,--output", "FOLDER", options->folder, "Where to write them")->required();
  add("--players", "N", options->players, "How many to simulate")
      ->capture_default_str()
      ->check(CLI::Range(1, most_players).description(""));
  add.seeded(options->seed);
  give_examples(command, {"auteur lab platform -o logs --players 3"});
  command.callback([options] { std::cout << write_platform_logs(*options); });
}

}  // namespace auteur
