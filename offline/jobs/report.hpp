// The figures of a run, for a program and for a person.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "jobs/run.hpp"

namespace auteur {

/// Of a quantity that each update has.
struct Spread {
  double mean = 0, p99 = 0, max = 0;
};

/// The frames from one cut to the next.
struct ShotSpan {
  double start = 0, end = 0;         ///< s. It ends where the next begins, or at the last frame.
  Cut cause = Cut::new_shot;         ///< Of the cut that began it.
  std::optional<Explanation> why{};  ///< The director's reason, which a cut by the camera itself does not change.
  std::size_t frames = 1;            ///< They end before `end` if the film leaves out what follows.
};

/// An event, in words that outlast its stage.
struct EventSpan {
  double start = 0, end = 0;  ///< s.
  std::string event, subject;
  double importance = 0;
};

struct Report {
  RunSettings settings;
  std::size_t frames = 0, frames_with_subject = 0;
  double duration = 0;  ///< s.
  double visible = 0;   ///< The mean of View::visible while the subject was present.
  Spread queries, microseconds;
  std::vector<ShotSpan> shots;
  std::vector<EventSpan> events{};
  std::size_t deflected = 0, retreated = 0, unsafe = 0;  ///< Frames. `unsafe` counts only those with the subject.
  double first_unsafe = 0;                               ///< s.
};

/// The run has at least one frame.
Report report_on(const Run& run, const RunSettings& settings);

/// The events that fall between a run's first frame and its last.
std::vector<EventSpan> events_during(const Run& run, const std::vector<Event>& events, const Stage& stage);

/// What --report writes.
std::string to_json(const Report& report);

/// A line for each.
std::string note_lines(const std::vector<std::string>& notes);

/// A few lines.
std::string summary(const Report& report, std::string_view subject);

}  // namespace auteur
