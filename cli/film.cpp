#include "jobs/film/film.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "jobs/film/directors.hpp"

namespace auteur {

void add_film_command(CLI::App& app) {
  const auto options = std::make_shared<FilmOptions>();
  RunSettings& settings = options->settings;
  CLI::App& command = *app.add_subcommand("film", "Film a recorded take in a scene");
  const Flags add{command};
  add.stage(*options);
  add("--subject", "NAME", options->subject, "The actor to follow; in a replay, the player character");
  add("--with", "NAME,...", options->companions, "Further actors to keep in view")->delimiter(',');
  add("--shot", "SENTENCE", options->shot, "A shot to hold instead, such as \"MS on red 3/4 left\"");
  add("-o,--output", "FILE", options->outputs,
      "Track (.csv), video (.mp4), contact sheet (.png), scene (.glb, .gltf), Blender script (.py), cut list (.otio, "
      ".edl) or edit (.edit); repeatable");
  command.add_flag("--captions", options->captions,
                   "Put the lines of subtitles, or else the event being shown, on the video");
  command.add_flag("--shot-numbers", options->shot_numbers, "Put each shot's number on the video");
  command.add_flag("--timecode", options->timecode, "Put the film's timecode on the video");
  add("--audio", "FILE", options->audio, "The take's sound, which is cut and slowed to follow the film");
  add("--audio-start", "SECONDS", options->audio_start, "Where in the take the sound begins; by default at its start");
  add("--clips", "FOLDER", options->clips, "Also write a video of each shot there, for a cut list to play");
  add("--handles", "SECONDS=1", options->handles, "How much each of those has before and after its shot");
  add("--report", "FILE", options->report, "Also write the run's figures and shots, as JSON");
  add("--director", "NAME", options->director, "Who chooses the shots; by default follow with a --subject, else replay")
      ->check(offered(director_names));
  add("--events", "FILE", options->events, "What happened: CSV with start,end,action,subject,targets");
  add.events_offset(options->conventions);
  add("--rig", "FILE", options->rig, "The game's own camera track, for assist to make safe");
  add("--hints", "FILE", options->hints, "What to notice: CSV with start,name,x,y,z,radius,influence,decay");
  add("--model", "FILE", options->model, "How players look about, from `auteur learn`, for adaptive");
  add("--areas", "FILE", options->areas, "The player's stays: CSV with start,end,area and play statistics");
  add("--kinds", "FILE", options->kinds, "What each object is: CSV with actor,kind");
  add("--strength", "N=1", options->strength, "How far adaptive goes, from 0 to 1");
  add("--delay", "SECONDS", options->delay, "How long before its start live learns of an event")->capture_default_str();
  add("--from", "SECONDS", options->from, "Where in the take the film begins");
  add("--to", "SECONDS", options->to, "Where it ends");
  add("--pace", "SECONDS", options->pace, "The usual length of a replay's shots");
  add("--highlights", "SECONDS", options->highlights, "Keep only so much of a replay: its best moments");
  add("--slow-motion", "SPEED", options->slow_motion, "Slow a replay's decisive moments to this speed, such as 0.3");
  command.add_flag("--second-angle", options->second_angle, "Show a replay's most decisive moment again");
  add("--edit", "FILE", options->edit, "Film a kept edit, from -o film.edit, and do not cut a new one");
  add("--note", "\"SHOT: WORDS\"", options->notes,
      "Change a shot: closer, wider, another, longer 1, shorter 1, join, camera NAME, lock, unlock or a sentence; "
      "repeatable");
  add("--recut", "FROM,TO", options->recut, "Cut these seconds of the edit again, but for locked shots")
      ->delimiter(',');
  add("--alternatives", "SHOT", options->alternatives, "Make the contact sheet show this shot beside its runners-up");
  add("--timeline", "FILE", options->timeline, "Also draw a replay's importances, rushes and cuts, as a .png");
  add("--fps", "N", settings.fps, "Frames a second")->capture_default_str();
  add("--budget", "N", settings.budget, "Most queries of the level for each frame")->capture_default_str();
  add.look(*options, settings.seed);
  give_examples(
      command, {"auteur film level.glb --take take.csv --subject red -o camera.csv -o film.mp4",
                "auteur film level.glb --take take.csv --events events.csv -o film.glb -o film.mp4 -o film.otio",
                "auteur film level.glb --take take.csv --events events.csv --director replay --subject red -o film.mp4",
                "auteur film tea.glb --events tea.srt --edit film.edit --note \"7: closer\" -o film.edit -o sheet.png",
                "auteur film level.glb --take take.csv --events events.csv --director live -o sheet.png",
                "auteur film level.glb --take take.csv --subject red --rig game.csv -o safe.csv"});
  command.callback([options, &command] {
    options->keeps_fps = command.count("--fps") > 0;
    std::cout << film(*options);
  });
}

}  // namespace auteur
