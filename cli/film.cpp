#include "film/film.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {

void add_film_command(CLI::App& app) {
  const auto options = std::make_shared<FilmOptions>();
  RunSettings& settings = options->settings;
  CLI::App& command = *app.add_subcommand("film", "Film a recorded take in a scene");
  const Flags add{command};
  add.stage(*options);
  add("--subject", "NAME", options->subject, "The actor to follow");
  add("--with", "NAME,...", options->companions, "Further actors to keep in view")->delimiter(',');
  add("--shot", "SENTENCE", options->shot, "A shot to hold instead, such as \"MS on red 3/4 left\"");
  add("-o,--output", "FILE", options->outputs,
      "Track (.csv), video (.mp4), contact sheet (.png), scene (.glb, .gltf), Blender script (.py) or cut list (.otio, "
      ".edl); repeatable");
  command.add_flag("--captions", options->captions, "Name the event being shown, on the video");
  add("--report", "FILE", options->report, "Also write the run's figures and shots, as JSON");
  add("--director", "NAME=follow", options->director, "Who chooses the shots: follow, a third-person camera, or live");
  add("--events", "FILE", options->events, "What happened, for live: CSV with start,end,action,subject,targets");
  add("--delay", "SECONDS", options->delay, "How long before its start live learns of an event")->capture_default_str();
  add("--fps", "N", settings.fps, "Frames a second")->capture_default_str();
  add("--budget", "N", settings.budget, "Most queries of the level for each frame")->capture_default_str();
  add.look(*options, settings.seed);
  command.footer("Example:\n  auteur film level.glb --take take.csv --subject red -o camera.csv -o film.mp4");
  command.callback([options] { std::cout << film(*options); });
}

}  // namespace auteur
