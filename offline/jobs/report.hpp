// The figures of a run, for a program and for a person.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "jobs/screening.hpp"

namespace auteur {

/// Of a quantity that each update has.
struct Spread {
  double mean = 0, p99 = 0, max = 0;
};

/// The frames from one cut to the next.
struct ShotSpan {
  double start = 0, end = 0;  ///< s. It ends where the next begins, unless that goes back in time or there is none.
  Cut cause = Cut::new_shot;  ///< Of the cut that began it.
  std::optional<Explanation> why{};  ///< The director's reason, which a cut by the camera itself does not change.
  std::size_t frames = 1;            ///< They end before `end` if the film leaves out what follows.
};

struct Report {
  RunSettings settings;
  std::size_t frames = 0, frames_with_subject = 0;
  double duration = 0;  ///< s.
  double visible = 0;   ///< The mean of View::visible while the subject was present.
  Spread queries, microseconds;
  std::vector<ShotSpan> shots;
  std::size_t deflected = 0, retreated = 0, unsafe = 0;  ///< Frames. `unsafe` counts only those with the subject.
  double first_unsafe = 0;                               ///< s.
};

/// The run has at least one frame.
Report report_on(const Run& run, const RunSettings& settings);

/// What --report writes. `inferred` is whether the screening's events were inferred from the motion.
std::string to_json(const Report& report, const Screening& screening, bool inferred);

/// A line for each.
std::string note_lines(const std::vector<std::string>& notes);

/// A few lines.
std::string summary(const Report& report, std::string_view subject);

/// A line for each sign that the take and the scene do not fit.
std::string warnings(const Report& report, std::string_view subject);

/// The lines of a summary that say what the pictures show, for any director.
std::string picture_summary(const Report& report, const Screening& screening, bool inferred);

}  // namespace auteur
