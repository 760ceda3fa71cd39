#include "jobs/film/film.hpp"

#include <pybind11/stl/filesystem.h>

#include <stop_token>

#include "files/progress.hpp"
#include "module.hpp"

namespace auteur::python {
namespace {

/// Reads each keyword into the value that follows it. None is an option that was left out.
template <class T, class... Rest>
void read(const py::object& keywords, const std::string& key, T& value, Rest&&... rest) {
  const py::object given = keywords[key.c_str()];
  try {
    if (!given.is_none()) value = given.cast<T>();
  } catch (const py::cast_error&) {
    const bool whole = std::is_integral_v<T> && !std::is_same_v<T, bool>;
    if (whole && py::isinstance<py::int_>(given)) raise("BadValueError", key + ": the number is out of range");
    throw py::type_error(key + (whole ? ": expected a whole number, not " : " cannot be ") +
                         std::string(py::repr(given)));
  }
  if constexpr (sizeof...(rest) > 0) read(keywords, std::forward<Rest>(rest)...);
}

/// From a dict of the keywords of `auteur.film`.
FilmOptions options_of(const py::object& keywords) {
  FilmOptions options;
  auto& scene = options.scene_options;
  auto& tables = options.conventions;
  int axes = 0;
  read(keywords, "scene", options.scene, "take", options.take, "subject", options.subject);
  read(keywords, "with_", options.companions, "shot", options.shot, "output", options.outputs);
  read(keywords, "captions", options.captions, "report", options.report, "director", options.director);
  read(keywords, "shot_numbers", options.shot_numbers, "timecode", options.timecode, "audio", options.audio);
  read(keywords, "audio_start", options.audio_start, "clips", options.clips, "handles", options.handles);
  read(keywords, "events", options.events, "rig", options.rig, "hints", options.hints);
  read(keywords, "model", options.model, "areas", options.areas, "kinds", options.kinds);
  read(keywords, "strength", options.strength, "delay", options.delay, "from_", options.from);
  read(keywords, "to", options.to, "pace", options.pace, "highlights", options.highlights);
  read(keywords, "slow_motion", options.slow_motion, "second_angle", options.second_angle);
  read(keywords, "timeline", options.timeline, "fps", options.settings.fps, "budget", options.settings.budget);
  read(keywords, "edit", options.edit, "note", options.notes, "recut", options.recut);
  read(keywords, "alternatives", options.alternatives);
  options.keeps_fps = !keywords["fps"].is_none();
  read(keywords, "seed", options.settings.seed, "style", options.style, "size", options.size);
  read(keywords, "ignore", scene.ignore, "scale", scene.scale, "up", scene.z_up);
  read(keywords, "actor", scene.actors, "animation", scene.animations, "allow_outside", scene.allow_outside);
  read(keywords, "table_fps", tables.frame_rate, "encoding", tables.encoding, "columns", tables.columns);
  read(keywords, "events_offset", tables.events_offset, "axes", axes);
  tables.axes = static_cast<AxesOf>(axes);
  return options;
}

/// The track's rows as in its CSV file, the report and the summary.
py::tuple run_film(const py::object& keywords, const std::stop_source& stopper) {
  const FilmOptions options = options_of(keywords);
  std::optional<Unlocked> unlocked(std::in_place);
  heed(stopper.get_token());
  Filmed filmed;
  const std::string summary = film(options, &filmed);
  unlocked.reset();
  std::vector<double> rows;
  for (const Frame& frame : filmed.track) {
    const auto& [at, turn] = frame.pose;
    rows.insert(rows.end(),
                {frame.time, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, frame.fov_y, frame.cut ? 1.0 : 0.0});
  }
  return py::make_tuple(packed(rows), text_of(filmed.report), text_of(summary));
}

}  // namespace

void add_film(py::module_& module) {
  py::class_<std::stop_source>(module, "Stopper").def(py::init()).def("stop", &std::stop_source::request_stop);
  module.def("film", run_film);
}

}  // namespace auteur::python
