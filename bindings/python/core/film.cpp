#include "jobs/film/film.hpp"

#include <stop_token>

#include "expose.hpp"
#include "files/progress.hpp"

namespace auteur::python {
namespace {

/// From a dict of the keywords of `auteur.film`, in which None is an option that was left out.
FilmOptions options_of(const py::object& keywords) {
  const auto take = [&](const char* key, auto& value) {
    const py::object given = keywords[key];
    if (!given.is_none()) read(given, value, key);
  };
  FilmOptions options;
  take("scene", options.scene);
  take("take", options.take);
  take("subject", options.subject);
  take("with_", options.companions);
  take("shot", options.shot);
  take("output", options.outputs);
  take("captions", options.captions);
  take("report", options.report);
  take("director", options.director);
  take("events", options.events);
  take("rig", options.rig);
  take("hints", options.hints);
  take("model", options.model);
  take("areas", options.areas);
  take("kinds", options.kinds);
  take("strength", options.strength);
  take("delay", options.delay);
  take("from_", options.from);
  take("to", options.to);
  take("pace", options.pace);
  take("highlights", options.highlights);
  take("timeline", options.timeline);
  take("fps", options.settings.fps);
  take("budget", options.settings.budget);
  take("seed", options.settings.seed);
  take("style", options.style);
  take("size", options.size);
  take("ignore", options.scene_options.ignore);
  take("scale", options.scene_options.scale);
  take("up", options.scene_options.z_up);
  take("actor", options.scene_options.actors);
  take("animation", options.scene_options.animations);
  take("allow_outside", options.scene_options.allow_outside);
  take("table_fps", options.conventions.frame_rate);
  take("encoding", options.conventions.encoding);
  take("columns", options.conventions.columns);
  take("events_offset", options.conventions.events_offset);
  int axes = 0;
  take("axes", axes);
  options.conventions.axes = static_cast<AxesOf>(axes);
  return options;
}

/// The track's rows as in its CSV file, the report and the summary.
std::tuple<Bytes, std::string, std::string> run_film(const py::object& keywords, const Shared<std::stop_source>& stop) {
  const FilmOptions options = options_of(keywords);
  const Unlocked unlocked;
  heed(stop->value.get_token());
  Filmed filmed;
  std::string summary = film(options, &filmed);
  std::vector<double> rows;
  for (const Frame& frame : filmed.track) {
    const auto& [at, turn] = frame.pose;
    rows.insert(rows.end(),
                {frame.time, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, frame.fov_y, frame.cut ? 1.0 : 0.0});
  }
  return {packed(rows), std::move(filmed.report), std::move(summary)};
}

void call_off(const Shared<std::stop_source>& stop) { stop->value.request_stop(); }

}  // namespace

void expose_film(Exports& expose) {
  expose("film", run_film);
  expose("film_stopper", box<std::stop_source>);
  expose("film_stop", call_off);
}

}  // namespace auteur::python
