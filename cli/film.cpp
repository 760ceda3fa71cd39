#include "film/film.hpp"

#include <iostream>

#include "commands.hpp"

namespace auteur {

void add_film_command(CLI::App& app) {
  const auto options = std::make_shared<FilmOptions>();
  RunSettings& settings = options->settings;
  CLI::App& command = *app.add_subcommand("film", "Film a recorded take in a scene");
  const auto add = [&command](const char* flag, const char* value_name, auto& value, const char* help) {
    return command.add_option(flag, value, help)->type_name(value_name)->allow_extra_args(false);
  };
  add("scene", "FILE", options->scene, "The level, as .glb or .gltf")->required();
  add("--take", "FILE", options->take, "Who was where: CSV with the columns time,actor,x,y,z");
  add("--subject", "NAME", options->subject, "The actor to follow");
  add("--with", "NAME,...", options->companions, "Further actors to keep in view")->delimiter(',');
  add("-o,--output", "FILE", options->outputs, "Camera track (.csv), video (.mp4) or contact sheet (.png); repeatable");
  add("--report", "FILE", options->report, "Also write the run's figures and shots, as JSON");
  add("--director", "NAME=follow", options->director, "Who chooses the shots: follow, a third-person camera");
  add("--style", "FILE", options->style, "Lens, motion and framing, as TOML");
  add("--size", "WxH=640x360", options->size, "Pixels of the video, and the shape of the frame");
  add("--fps", "N", settings.fps, "Frames a second")->capture_default_str();
  add("--budget", "N", settings.budget, "Most queries of the level for each frame")->capture_default_str();
  add("--seed", "N", settings.seed, "The same input and seed give the same film")
      ->capture_default_str()
      ->check([](const std::string& seed) { return seed.starts_with('-') ? "give a whole number, 0 or more" : ""; });
  command.footer("Example:\n  auteur film level.glb --take take.csv --subject red -o camera.csv -o film.mp4");
  command.callback([options] { std::cout << film(*options); });
}

}  // namespace auteur
