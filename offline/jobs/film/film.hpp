// The whole job of `auteur film`: files in, a director run, outputs and a report.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "jobs/options.hpp"
#include "jobs/run.hpp"

namespace auteur {

struct FilmOptions : JobOptions {
  std::filesystem::path events, hints, rig, report, timeline;
  std::filesystem::path model, areas, kinds;  ///< For the adaptive director, which has a
  std::optional<double> strength;             ///< from 0 to 1.
  double delay = 0;                           ///< s before its start at which the director learns of an event.
  std::string director, subject;
  std::vector<std::string> companions;
  std::optional<double> from, to, pace, highlights;  ///< s.
  unsigned threads = 0;                              ///< For a replay's rushes. 0: one for each core.
  std::optional<double> slow_motion;                 ///< The speed at which a replay shows a decisive moment.
  bool second_angle = false;       ///< Whether a replay shows its most decisive moment again, from elsewhere.
  std::filesystem::path edit;      ///< A kept edit to film, in place of cutting a new one.
  std::vector<std::string> notes;  ///< Changes to a replay's shots, such as "7: closer", in order.
  std::vector<double> recut;       ///< The two times between which a kept edit is cut again, or none.
  std::string alternatives;        ///< The shot whose runners-up a contact sheet shows, in place of the film.
  bool keeps_fps = false;          ///< Whether `settings.fps` holds even if a kept edit has another rate.
  RunSettings settings;
  bool captions = false;  ///< Whether a video has the lines that are spoken, or else names the event that it shows.
  bool shot_numbers = false, timecode = false;  ///< Whether a video shows them.
  std::filesystem::path audio;
  std::optional<double> audio_start;  ///< s in the take. By default it is the take's start.
  std::filesystem::path clips;        ///< The folder for a video of each shot.
  std::optional<double> handles;      ///< s that each of those has before and after its shot.
};

/// What a caller in the same process may keep of a film.
struct Filmed {
  Track track;
  std::string report;  ///< As --report writes it.
};

/// Writes every output or none, and returns a summary for the user. With `kept`, there need be no outputs.
/// Throws InputError for bad options or files, before it films anything.
std::string film(FilmOptions options, Filmed* kept = nullptr);

}  // namespace auteur
